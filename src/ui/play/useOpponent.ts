import { useEffect } from 'react';
import type { BoardGame } from '../../games/board.ts';
import type { Link, Ply } from '../../state/link/keys.ts';
import { amend, NEW_POSITION, useLink } from '../../state/link/store.ts';
import { afterAnswer, afterMove, opponentIsDue, randomMove } from '../../state/play.ts';
import type { SearchState } from '../tree/useSearch.ts';

/** Makes the opponent's move when it is due. While a deepening search runs, returns a way to make it move now. */
export function useOpponent(
  link: Link,
  game: BoardGame,
  { output, problem }: SearchState,
): (() => void) | null {
  const isDue = opponentIsDue(link, game);
  const { results, round } = output;

  useEffect(() => {
    // The link may have moved on between the render and this effect.
    if (!isDue || useLink.getState() !== link) return;
    // The opponent needs the search from the board, and an order set for the last position does not fit it.
    if (link.behind) return amend({ ...NEW_POSITION, behind: false });
    const random = randomMove(link, game);
    if (random !== null) amend(afterMove(link, { move: random }));
    else if (results && results.move !== null) {
      const ply: Ply = problem.seconds
        ? { move: results.move, depth: results.depth }
        : { move: results.move };
      amend(afterAnswer(link, ply));
    }
  }, [isDue, link, game, results, problem.seconds]);

  return isDue && round ? () => amend(afterAnswer(link, { move: round.line[0], depth: round.depth })) : null;
}
