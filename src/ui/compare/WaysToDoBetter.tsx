import type { ReactElement } from 'react';
import { showCount } from '../../base/numbers.ts';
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
  const plain = link.table || link.symmetry ? visitedBy(rows, 'plain') : natural;
  const against = ({ group }: Row): string => {
    const [count, words] = group === 'technique' ? [plain, 'without it'] : [natural, 'for natural'];
    return count === undefined ? '' : `, against ${showCount(count)} ${words}`;
  };
  return (
    <ul className="ways">
      {rows
        .filter(({ id }) => WAYS.includes(id))
        .map((row) => (
          <li key={row.id}>
            <h3>{row.title}</h3>
            <p>{row.how}</p>
            <p className="note">
              {row.results && `Here: ${showCount(row.results.visited)} nodes${against(row)}. `}
              <a href={treeLink(link, row.variant)} aria-label={`See the tree: ${row.title}`}>
                See the tree
              </a>
            </p>
          </li>
        ))}
    </ul>
  );
}
