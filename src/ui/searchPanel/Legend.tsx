import type { ReactElement } from 'react';
import type { LegendEntry } from '../../figure/drawing/legend.ts';
import { Shapes } from '../parts/Shapes.tsx';

export function Legend({ entries }: { readonly entries: readonly LegendEntry[] }): ReactElement {
  return (
    <ul className="legend" aria-label="Legend">
      {entries.map(({ words, symbol }) => (
        <li key={words}>
          <svg viewBox="-9 -9 18 18" aria-hidden="true">
            <Shapes shapes={symbol} />
          </svg>
          {words}
        </li>
      ))}
    </ul>
  );
}
