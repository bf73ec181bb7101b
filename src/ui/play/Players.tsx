import type { ReactElement } from 'react';
import { playerName } from '../../figure/words/names.ts';
import type { Game } from '../../search/game.ts';
import type { Link } from '../../state/link/keys.ts';
import { problemOf } from '../../state/link/problem.ts';
import { amend, navigate } from '../../state/link/store.ts';
import { fromHere } from '../../state/play.ts';
import { PercentSlider, Select } from '../parts/fields.tsx';

export function Players({ link, game }: { readonly link: Link; readonly game: Game }): ReactElement {
  const { side, opponent, randomness } = link;
  const change = (to: Partial<Link>): void =>
    navigate({ ...(to.opponent === 'none' ? {} : fromHere(link)), ...to });
  // Judged from the start: near the end of a game, even the weakest engine sees all that is left.
  const { settings, seconds } = problemOf({ ...link, moves: [] });
  const seesTheEnd =
    settings.depth === null && !seconds && link.moves.every(({ depth }) => depth === undefined);
  return (
    <div className="row players offstage">
      <Select
        label="Play as"
        value={opponent === 'none' ? 'both' : side}
        options={[
          ['X', playerName(game, 'MAX')],
          ['O', playerName(game, 'MIN')],
          ['both', 'both'],
        ]}
        onChange={(to) =>
          change(
            to === 'both'
              ? { opponent: 'none' }
              : { side: to, opponent: opponent === 'none' ? 'perfect' : opponent },
          )
        }
      />
      <Select
        label="Opponent"
        value={opponent}
        options={[
          ['perfect', seesTheEnd ? 'perfect' : 'engine'],
          ['sometimes', 'sometimes random'],
          ['random', 'random'],
          ['none', 'none'],
        ]}
        onChange={(to) => change({ opponent: to })}
      />
      {opponent === 'sometimes' && (
        <PercentSlider label="Random moves" value={randomness} onChange={(to) => amend({ randomness: to })} />
      )}
    </div>
  );
}
