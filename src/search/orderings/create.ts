import type { Game } from '../game.ts';
import type { SearchSettings } from '../settings.ts';
import type { Survey } from '../survey.ts';
import { orderingAtRest, requireSurvey } from './atRest.ts';
import { byHand } from './byHand.ts';
import { extreme } from './extreme.ts';
import { natural } from './fixed.ts';
import { deepening, history, killer } from './learning.ts';
import type { Ordering } from './ordering.ts';

export function createOrdering(game: Game, settings: SearchSettings, survey: Survey | null): Ordering {
  return byHand(game, named(game, settings, survey), settings.order);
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
        : extreme(game, requireSurvey(survey, ordering), settings, ordering);
    default:
      return orderingAtRest(game, settings, survey);
  }
}
