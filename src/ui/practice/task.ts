import type { ReactNode } from 'react';
import type { Question } from '../../lessons/practice/question.ts';

/** What every kind of task is given. */
export interface TaskProps {
  readonly question: Question;
  /** False in a link that a lecturer has set as work. */
  readonly offersSolution: boolean;
  /** Called when the student solves it without having seen the solution. */
  readonly onSolved: () => void;
  /** Where to go once it is solved. */
  readonly onward: ReactNode;
}
