import type { ReactElement } from 'react';

/** A bar for a figure that is printed beside it. It is empty while the figure is unknown. */
export function Meter({
  value,
  of,
}: {
  readonly value: number | null | undefined;
  readonly of: number;
}): ReactElement {
  return (
    <span className="meter" aria-hidden="true">
      {typeof value === 'number' && <span style={{ width: `${Math.min(100, (100 * value) / of)}%` }} />}
    </span>
  );
}
