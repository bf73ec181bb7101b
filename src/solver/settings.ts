import { InputError } from '../search/errors.ts';
import type { Side } from '../search/game.ts';
import { DEFAULT_SEARCH, ORDERINGS, type SearchSettings } from '../search/settings.ts';

export const GAMES = ['tictactoe', 'tree', 'mnk', 'connect4'] as const;
export type GameName = (typeof GAMES)[number];

/** Which game, and from where. */
export interface GameSettings {
  readonly game: GameName;
  /** Text in any notation; `null` is the game's start. */
  readonly position: string | null;
  /** Trees: the side at the root, and the branching factor of a flat row of leaves. */
  readonly root: Side;
  readonly branching: number | null;
  /** `mnk`: columns x rows x run. */
  readonly size: string;
}

/** One vocabulary for the link, the library and the command. */
export interface Settings extends GameSettings, SearchSettings {}

export const DEFAULT_SETTINGS: Settings = {
  game: 'tictactoe',
  position: null,
  root: 'MAX',
  branching: null,
  size: '4x4x3',
  ...DEFAULT_SEARCH,
};

/** Turns what the user gave for `key` into its value, or throws. Links and the command give text. */
export type Reader<T> = (given: unknown, key: string) => T;
export type Readers<T> = { readonly [K in keyof T]: Reader<T[K]> };

export function refuse(key: string, given: unknown, wanted: string): never {
  const shown =
    typeof given === 'string'
      ? `"${given}"`
      : typeof given === 'object'
        ? 'a list or an object'
        : String(given as number);
  throw new InputError(
    'setting',
    `${key} cannot be ${shown.length > 42 ? `${shown.slice(0, 40)}…"` : shown}. Use ${wanted}.`,
  );
}

export const oneOf =
  <const T extends string>(...values: readonly T[]): Reader<T> =>
  (given, key) =>
    values.find((value) => typeof given === 'string' && value.toLowerCase() === given.trim().toLowerCase()) ??
    refuse(key, given, `one of: ${values.join(', ')}`);

export const wholeNumber =
  (least = -Infinity, most = Infinity): Reader<number> =>
  (given, key) => {
    const value = typeof given === 'string' && /^\s*[+-]?\d+\s*$/.test(given) ? Number(given) : given;
    if (typeof value === 'number' && Number.isSafeInteger(value) && value >= least && value <= most)
      return value;
    const range =
      most < Infinity ? ` from ${least} to ${most}` : least > -Infinity ? `, ${least} or more` : '';
    return refuse(key, given, `a whole number${range}`);
  };

export const flag: Reader<boolean> = (given, key) =>
  typeof given === 'boolean' ? given : oneOf('true', 'false')(given, key) === 'true';

export const text: Reader<string> = (given, key) =>
  typeof given === 'string' ? given : refuse(key, given, 'text');

export const SETTING_READERS: Readers<Settings> = {
  game: oneOf(...GAMES),
  position: text,
  root: oneOf('MAX', 'MIN'),
  branching: wholeNumber(1),
  size: text,
  algorithm: oneOf('alphabeta', 'minimax'),
  ordering: oneOf(...ORDERINGS),
  order: text,
  seed: wholeNumber(),
  cutoff: oneOf('inclusive', 'strict'),
  bounds: oneOf('soft', 'hard'),
  window: oneOf('infinite', 'payoff'),
  table: flag,
  symmetry: flag,
  depth: wholeNumber(1),
};

export const isKeyOf = <T extends object>(object: T, key: string): key is string & keyof T =>
  Object.hasOwn(object, key);

/** Checks every setting given, and fills in the rest. */
export function readSettings(given: unknown): Settings {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    throw new InputError('setting', "Settings must be an object, such as { position: 'X...O....' }.");
  }
  const settings = { ...DEFAULT_SETTINGS };
  for (const [key, value] of Object.entries(given)) {
    if (!isKeyOf(SETTING_READERS, key)) {
      const known = Object.keys(SETTING_READERS).join(', ');
      throw new InputError('setting', `There is no setting "${key}". The settings are: ${known}.`);
    }
    if (value !== undefined && value !== null)
      Object.assign(settings, { [key]: SETTING_READERS[key](value, key) });
  }
  return settings;
}
