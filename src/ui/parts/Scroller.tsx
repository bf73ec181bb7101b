import type { ReactElement, ReactNode } from 'react';

/** Lets something wide scroll by itself, so that the page never has to. It takes focus, so that the keys can scroll it. */
export function Scroller({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <div className="scroller" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
