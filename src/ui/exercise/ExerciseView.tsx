import type { ReactElement } from 'react';

export function ExerciseView(): ReactElement {
  return <div className="page" />;
}
