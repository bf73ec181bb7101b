// Variants of a given tree: the lecturer's own, or the model for a question on chance or on x.
import { InputError } from '../../base/errors.ts';
import { counted, showCount } from '../../base/numbers.ts';
import { seededRandom } from '../../base/random.ts';
import { createGame } from '../../library/games.ts';
import { DEFAULT_SETTINGS } from '../../library/settings.ts';
import { solveGame } from '../../library/solveGame.ts';
import type { Ask } from '../practice/asks.ts';
import { makeQuestion } from '../practice/question.ts';
import { variantsOf } from '../practice/variant.ts';
import type { ExamRequest } from './request.ts';
import type { Variant, Work } from './variants.ts';

const MODELS = {
  chance:
    '[chance(0.25: [3, 9], 0.75: [7, 12]), chance(0.6: [10, 5], 0.4: [2, 8]), chance(0.2: [11, 6], 0.8: [1, 4])]',
  range: '[[[5, 11], [8, 14]], [[x, 3], [9, 2]], [[6, 1], [12, 7]]]',
};

export const askOf = ({ kind }: ExamRequest): Ask => (kind === 'chance' ? 'values' : kind);

const PATIENCE = 200;

export function* variantsLike(request: ExamRequest): Work<Variant[]> {
  const { like, kind, root, seed, count } = request;
  const position = like.trim() === '' ? MODELS[kind === 'chance' ? 'chance' : 'range'] : like;
  const source = { ...DEFAULT_SETTINGS, game: 'tree', position, root } as const;
  const deal = variantsOf(makeQuestion(source, askOf(request), { ...source, ...request }));
  const random = seededRandom(seed);
  const variants = new Map<string, Variant>();
  for (let misses = 0; variants.size < count; misses++) {
    if (misses === PATIENCE)
      throw new InputError(
        'limit',
        `This tree gave only ${counted(variants.size, 'variant')}, not ${showCount(count)}. Ask for fewer, or use a larger tree.`,
      );
    yield variants.size;
    const { settings } = deal(random);
    const tree = settings.position!;
    if (variants.has(tree)) continue;
    const { value, evaluated = [] } = solveGame(createGame(settings), settings);
    variants.set(tree, { tree, root: settings.root, value, evaluated });
    misses = 0;
  }
  return [...variants.values()];
}
