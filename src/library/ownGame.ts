// A game that a program brings along, written as the exercise writes one.
import { InputError } from '../base/errors.ts';
import { showCount } from '../base/numbers.ts';
import { MAX_TREE_LEVELS, type Tree } from '../games/tree.ts';
import { TURNS, type Turn } from '../search/game.ts';

export interface OwnGame<State> {
  /** `'MAX'` or `'MIN'`; or `'CHANCE'`, where all successors are as likely. */
  player(state: State): string;
  succ(state: State): Iterable<State>;
  terminal(state: State): boolean;
  /** For MAX. */
  utility(state: State): number;
  /** A guess at the depth limit. Left out, it is 0. */
  estimate?(state: State): number;
}

const METHODS = ['player', 'succ', 'terminal', 'utility'] as const;
const MOST_MOVES = 1_000_000;

function isPlainData(value: unknown, level = 0): boolean {
  if (typeof value !== 'object')
    return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
  if (value === null) return true;
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && level < 20 && Object.values(value).every((part) => isPlainData(part, level + 1));
}

/** Only plain data shows all that it holds, so only such states can be recognised when they come again. */
const keyOf = (state: unknown): string | null => (isPlainData(state) ? JSON.stringify(state) : null);

const faulty = (message: string): InputError => new InputError('setting', message);

function numberFrom(method: string, value: unknown): number {
  if (typeof value === 'number' && !Number.isNaN(value)) return value + 0;
  throw faulty(`The game’s ${method} returned ${String(value)}. It must return a number.`);
}

/** The game's tree from `start`, to `depth` plies or to its end. A state that comes again at one ply is unfolded once. */
export function unfold<State>(game: OwnGame<State>, start: State, depth: number | null): Tree {
  const missing = METHODS.filter((method) => typeof game[method] !== 'function');
  if (missing.length > 0)
    throw faulty(`A game needs the methods ${METHODS.join(', ')}. This one lacks ${missing.join(' and ')}.`);
  const known: Map<string | null, Tree>[] = [];
  let moves = 0;

  function sideAt(state: State): Turn {
    const player: unknown = game.player(state);
    const side = TURNS.find((turn) => turn === String(player).toUpperCase());
    if (side) return side;
    throw faulty(`The game’s player returned ${String(player)}. It must return 'MAX' or 'MIN'.`);
  }

  function childrenOf(state: State, ply: number): Tree[] {
    if (ply === MAX_TREE_LEVELS)
      throw new InputError(
        'limit',
        `The game goes on for more than ${MAX_TREE_LEVELS} plies, and may never end. Check terminal, or set a depth.`,
      );
    const children: Tree[] = [];
    for (const next of game.succ(state)) {
      if (++moves > MOST_MOVES)
        throw new InputError(
          'limit',
          `The game has more than ${showCount(MOST_MOVES)} moves to try. Set a lower depth, or start later.`,
        );
      children.push(treeAt(next, ply + 1));
    }
    if (children.length === 0)
      throw faulty('The game’s succ returned nothing for a state that is not terminal.');
    return children;
  }

  function grow(state: State, ply: number): Tree {
    if (game.terminal(state)) return { value: numberFrom('utility', game.utility(state)) };
    const estimate = game.estimate && numberFrom('estimate', game.estimate(state));
    // Below the depth limit nothing is ever looked at, so one leaf stands for all of it.
    const children = ply === depth ? [{ value: estimate ?? 0 }] : childrenOf(state, ply);
    return { side: sideAt(state), estimate, children };
  }

  function treeAt(state: State, ply: number): Tree {
    const [key, alike] = [keyOf(state), (known[ply] ??= new Map())];
    const tree = alike.get(key) ?? grow(state, ply);
    if (key !== null) alike.set(key, tree);
    return tree;
  }

  return treeAt(start, 0);
}
