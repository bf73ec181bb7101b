import { useState, type ReactElement, type ReactNode } from 'react';
import { contendersFor } from '../../lessons/comparison.ts';
import { createGame } from '../../library/games.ts';
import type { Link } from '../../state/link/keys.ts';
import { problemOf } from '../../state/link/problem.ts';
import { useLink } from '../../state/link/store.ts';
import { Boundary } from '../parts/Boundary.tsx';
import { InputProblem } from '../parts/InputProblem.tsx';
import { JobFailure } from '../parts/JobFailure.tsx';
import { useJob } from '../parts/useJob.ts';
import { useReadableLink } from '../parts/useReadableLink.ts';
import { ComparisonTable } from './ComparisonTable.tsx';
import { Growth } from './Growth.tsx';
import { Histogram } from './Histogram.tsx';
import { NodesPerPly } from './NodesPerPly.tsx';
import { Race } from './Race.tsx';
import { rowsOf } from './rows.ts';
import { Subject } from './Subject.tsx';
import { treeLink } from './treeLink.ts';
import { TryIt } from './TryIt.tsx';
import { WaysToDoBetter } from './WaysToDoBetter.tsx';
import './compare.css';

const BUDGET = 5_000_000;

function Section({
  title,
  className = '',
  children,
}: {
  readonly title: string;
  readonly className?: string;
  readonly children: ReactNode;
}): ReactElement {
  const link = useLink();
  return (
    <section className={`card stack ${className}`} aria-label={title}>
      <h2>{title}</h2>
      <Boundary name="This panel" resetOn={link}>
        {children}
      </Boundary>
    </section>
  );
}

export function CompareView(): ReactElement {
  const asked = useLink();
  const { link, treeError, orderError } = useReadableLink(asked);
  return (
    <div className="page">
      <InputProblem error={treeError ?? orderError} />
      {treeError ? (
        <p>
          The link’s tree cannot be read, so there is nothing to compare.{' '}
          <a href={treeLink(asked, {})}>Mend the tree</a>
        </p>
      ) : (
        <Comparison link={link} />
      )}
    </div>
  );
}

function Comparison({ link }: { readonly link: Link }): ReactElement {
  const [pointed, setPointed] = useState<string | null>(null);
  const own = problemOf(link);
  const problem = {
    moves: own.moves,
    settings: { ...own.settings, algorithm: 'alphabeta', ordering: 'natural', order: '' },
  } as const;
  const hasMirrorImages = link.game !== 'tree' && 'symmetricKey' in createGame(link);
  const contenders = contendersFor(hasMirrorImages, !link.table && !link.symmetry);
  const job = useJob('counts', {
    ...problem,
    variants: contenders.map(({ variant }) => variant),
    budget: BUDGET,
  });
  const { counts = [], total } = job.output;
  const rows = rowsOf(contenders, counts).filter(({ group }) => total !== null || group !== 'hindsight');

  const table = (
    <Section title="Every ordering, one value">
      <ComparisonTable link={link} rows={rows} job={job} onPoint={setPointed} />
      <JobFailure job={job} />
    </Section>
  );
  const race = (
    <Section title="Two orderings on one clock">
      {total !== undefined && <Race link={link} problem={problem} hasHindsight={total !== null} />}
    </Section>
  );
  const histogram = (
    <Section title="Random orderings">
      <Histogram problem={problem} rows={rows} />
    </Section>
  );
  if (link.embed !== null)
    return link.embed === 'race' ? race : link.embed === 'histogram' ? histogram : table;

  return (
    <>
      <div className="compare-top">
        {table}
        <div className="compare-aside stack">
          <Section title="The position" className="offstage">
            <Subject link={link} problem={problem} total={total} />
          </Section>
          <Section title="Nodes visited in each ply">
            <NodesPerPly rows={rows} pointed={pointed} />
          </Section>
        </div>
      </div>
      {race}
      {link.game !== 'tree' && (
        <Section title="How deep on the same budget">
          <Growth problem={problem} />
        </Section>
      )}
      <Section title="Ways to do better">
        <WaysToDoBetter link={link} rows={rows} />
      </Section>
      {histogram}
      <TryIt link={link} problem={own} />
    </>
  );
}
