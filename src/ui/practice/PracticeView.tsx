import { lazy, type ReactElement } from 'react';
import { useLink } from '../../state/link/store.ts';
import { Boundary } from '../parts/Boundary.tsx';
import { openTab } from './links.ts';
import './practice.css';
import { Problems } from './Problems.tsx';

const ExamSheets = lazy(async () => ({ default: (await import('./ExamSheets.tsx')).ExamSheets }));

const TABS = [
  ['problems', 'Problems'],
  ['exam', 'Exam sheets'],
] as const;

export function PracticeView(): ReactElement {
  const tab = useLink((link) => link.tab);
  return (
    <div className="page practice">
      <div className="tabs" role="group" aria-label="Problems or exam sheets">
        {TABS.map(([name, title]) => (
          <button key={name} type="button" aria-pressed={name === tab} onClick={() => openTab(name)}>
            {title}
          </button>
        ))}
      </div>
      <Boundary key={tab} name="This tab">
        {tab === 'exam' ? <ExamSheets /> : <Problems />}
      </Boundary>
    </div>
  );
}
