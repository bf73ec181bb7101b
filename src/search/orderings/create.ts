import { InputError } from '../errors.ts';
import type { Game } from '../game.ts';
import type { SearchSettings } from '../settings.ts';
import type { Survey } from '../survey.ts';
import { byHand } from './byHand.ts';
import { byValue } from './byValue.ts';
import { extreme } from './extreme.ts';
import { centre, edges, natural, random, reverse, tactical } from './fixed.ts';
import { deepening, history, killer } from './learning.ts';
import type { Ordering } from './ordering.ts';

/** As much of an ordering as follows from the position alone. Moves that were never tried are drawn in this order. */
export function orderingAtRest(game: Game, settings: SearchSettings, survey: Survey | null): Ordering {
  return byHand(game, fixedPart(game, settings, survey), settings.order);
}

export function createOrdering(game: Game, settings: SearchSettings, survey: Survey | null): Ordering {
  return byHand(game, named(game, settings, survey), settings.order);
}

function fixedPart(game: Game, { ordering, seed }: SearchSettings, survey: Survey | null): Ordering {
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
      return byValue(game, required(survey, ordering), ordering);
    default:
      return natural;
  }
}

function named(game: Game, settings: SearchSettings, survey: Survey | null): Ordering {
  const { ordering, algorithm } = settings;
  switch (ordering) {
    case 'killer':
      return killer();
    case 'history':
      return history(game);
    case 'deepening':
      return deepening(game);
    case 'fewest':
    case 'most':
      return algorithm === 'minimax'
        ? natural
        : extreme(game, required(survey, ordering), settings, ordering);
    default:
      return fixedPart(game, settings, survey);
  }
}

function required(survey: Survey | null, ordering: string): Survey {
  if (survey) return survey;
  throw new InputError(
    'limit',
    `The ordering "${ordering}" needs every position's true value, and this tree is too large for that. Lower the depth, or choose another ordering.`,
  );
}
