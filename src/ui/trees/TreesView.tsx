import type { ReactElement } from 'react';

export function TreesView(): ReactElement {
  return <div className="page" />;
}
