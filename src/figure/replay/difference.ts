import { childrenByMove, rootsOf, type Trace } from '../../search/trace.ts';

/** How many nodes of one tree two searches both visited, and how many only the first or only the second. */
export interface Difference {
  readonly both: number;
  readonly only: readonly [number, number];
}

export function differenceOf(traces: readonly [Trace, Trace]): Difference {
  const only: [number, number] = [0, 0];
  let both = 0;

  /** `entries` says where one node stands in each trace: nowhere, or once for each round that entered it. */
  function visit(entries: readonly number[][]): void {
    if (entries.every((places) => places.length > 0)) both++;
    else only[entries[0].length > 0 ? 0 : 1]++;
    const children = traces.map((trace, side) => childrenByMove(trace, entries[side]));
    for (const move of new Set(children.flatMap((byMove) => [...byMove.keys()])))
      visit(children.map((byMove) => byMove.get(move) ?? []));
  }

  visit(traces.map(rootsOf));
  return { both, only };
}
