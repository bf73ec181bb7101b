import { InputError } from '../base/errors.ts';
import { flag, isKeyOf, oneOf, text, wholeNumber, type Readers } from '../base/readers.ts';
import type { Move } from '../search/game.ts';
import { ORDERING_NAMES } from '../search/orderings/registry.ts';
import { DEFAULT_SEARCH, type SearchSettings } from '../search/settings.ts';
import { gameNames, type GameSettings } from './games.ts';

/** One vocabulary for the link, the library and the command. */
export interface Settings extends GameSettings, SearchSettings {}

/** A search to be made: the settings, and the moves played since their position. */
export interface Problem {
  readonly settings: Settings;
  readonly moves: readonly Move[];
}

export const DEFAULT_SETTINGS: Settings = {
  game: 'tictactoe',
  position: null,
  root: 'MAX',
  branching: null,
  size: '4x4x3',
  ...DEFAULT_SEARCH,
};

export const SETTING_READERS: Readers<Settings> = {
  game: (given, key) => oneOf(...gameNames())(given, key),
  position: text,
  root: oneOf('MAX', 'MIN'),
  branching: wholeNumber(1),
  size: text,
  algorithm: oneOf('alphabeta', 'minimax'),
  ordering: oneOf(...ORDERING_NAMES),
  order: text,
  seed: wholeNumber(),
  cutoff: oneOf('inclusive', 'strict'),
  bounds: oneOf('soft', 'hard'),
  window: oneOf('infinite', 'payoff'),
  table: flag,
  symmetry: flag,
  depth: wholeNumber(1),
};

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
