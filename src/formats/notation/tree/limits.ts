import { InputError } from '../../../base/errors.ts';
import { showCount } from '../../../base/numbers.ts';
import { MAX_TREE_LEVELS, MAX_TREE_NODES } from '../../../games/tree.ts';

export const tooManyNodes = (): InputError =>
  new InputError(
    'limit',
    `The tree has more than ${showCount(MAX_TREE_NODES)} nodes, counting a shared child each time. Give a smaller tree.`,
  );

export const tooDeep = (): InputError =>
  new InputError('limit', `The tree is more than ${MAX_TREE_LEVELS} levels deep. Give a shallower tree.`);

export function checkNodeCount(count: number): void {
  if (count > MAX_TREE_NODES) throw tooManyNodes();
}
