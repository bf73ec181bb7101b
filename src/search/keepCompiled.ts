import type { Game } from './game.ts';
import { natural } from './orderings/fixed.ts';
import { Recorder } from './recorder.ts';
import { Search } from './search.ts';
import { DEFAULT_SEARCH } from './settings.ts';
import { Table } from './table.ts';

const specimens = new Map<unknown, readonly object[]>();

/**
 * V8 throws compiled code away once no object of a class that it was compiled for is left, and the next
 * search then starts several times slower. So one empty object of each such class is kept.
 */
export function keepCompiled(game: Game): void {
  const search = new Search(game, DEFAULT_SEARCH, { ordering: natural, recorder: new Recorder() });
  specimens.set(game.constructor, [search, new Table(game, DEFAULT_SEARCH)]);
}
