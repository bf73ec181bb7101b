import { InputError } from '../errors.ts';
import type { Game } from '../game.ts';
import type { SearchSettings } from '../settings.ts';
import type { Survey } from '../survey.ts';
import { byValue } from './byValue.ts';
import { centre, edges, natural, random, reverse, tactical } from './fixed.ts';
import type { Ordering } from './ordering.ts';

/** As much of an ordering as follows from the position alone. Moves that were never tried are drawn in this order. */
export function orderingAtRest(
  game: Game,
  { ordering, seed }: SearchSettings,
  survey: Survey | null,
): Ordering {
  switch (ordering) {
    case 'reverse':
      return reverse;
    case 'random':
      return random(game, seed);
    case 'centre':
      return centre(game);
    case 'edges':
      return edges(game);
    case 'tactical':
    case 'deepening':
      return tactical(game);
    case 'best':
    case 'worst':
      return byValue(game, requireSurvey(survey, ordering), ordering);
    default:
      return natural;
  }
}

export function requireSurvey(survey: Survey | null, ordering: string): Survey {
  if (survey) return survey;
  throw new InputError(
    'limit',
    `The ordering "${ordering}" needs every position's true value, and this tree is too large for that. Lower the depth, or choose another ordering.`,
  );
}
