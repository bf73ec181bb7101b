import type { ReactElement } from 'react';
import { showCount } from '../../figure/numbers.ts';
import type { Link } from '../../state/link/keys.ts';
import { visitedBy, type Row } from './rows.ts';
import { treeLink } from './treeLink.ts';

const WAYS = ['tactical', 'killer', 'history', 'deepening', 'table', 'symmetry'];

export function WaysToDoBetter({
  link,
  rows,
}: {
  readonly link: Link;
  readonly rows: readonly Row[];
}): ReactElement {
  const natural = visitedBy(rows, 'natural');
  return (
    <ul className="ways">
      {rows
        .filter(({ id }) => WAYS.includes(id))
        .map(({ id, name, how, variant, results }) => (
          <li key={id}>
            <h3>{name}</h3>
            <p>{how}</p>
            <p className="note">
              {results &&
                natural !== undefined &&
                `Here: ${showCount(results.visited)} nodes, against ${showCount(natural)} for natural. `}
              <a href={treeLink(link, variant)} aria-label={`See the tree: ${name}`}>
                See the tree
              </a>
            </p>
          </li>
        ))}
    </ul>
  );
}
