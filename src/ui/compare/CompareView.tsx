import type { ReactElement } from 'react';

export function CompareView(): ReactElement {
  return <div className="page" />;
}
