import type { ReactElement } from 'react';
import { useLink } from '../../state/link/store.ts';
import { ClassTask } from './ClassTask.tsx';
import './exercise.css';

export function ExerciseView(): ReactElement {
  const task = useLink((link) => link.task);
  return <div className="page exercise">{task === 5 && <ClassTask />}</div>;
}
