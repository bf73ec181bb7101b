import type { ReactElement } from 'react';
import { showValue } from '../../figure/numbers.ts';
import { lineAt, pseudocode } from '../../figure/pseudocode.ts';
import type { Moment } from '../../figure/replay.ts';

/** The function that is running at this step, with its current line lit and its variables. */
export function Pseudocode({ moment }: { readonly moment: Moment }): ReactElement {
  const { call, line } = lineAt(moment);
  const { settings } = call.tree;
  const { alpha, beta } = call.windowAt(moment.step);
  const v =
    line === 'leaf' || line === 'table'
      ? call.value
      : (call.bestChildAt(moment.step)?.value ?? (call.isMax ? -Infinity : Infinity));
  const variables = settings.algorithm === 'alphabeta' ? { α: alpha, β: beta, v } : { v };
  return (
    <section className="pseudocode" aria-label="Pseudocode">
      <ol>
        {pseudocode(call).map(({ name, indent, text }) => (
          <li
            key={name}
            aria-current={name === line ? 'step' : undefined}
            style={{ paddingLeft: `${0.3 + indent * 0.9}em` }}
          >
            {text}
          </li>
        ))}
      </ol>
      <dl>
        {Object.entries(variables).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{showValue(value)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
