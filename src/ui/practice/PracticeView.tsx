import type { ReactElement } from 'react';

export function PracticeView(): ReactElement {
  return <div className="page" />;
}
