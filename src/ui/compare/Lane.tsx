import { useState, type ReactElement } from 'react';
import { counted, showResult } from '../../base/numbers.ts';
import type { Band } from '../../figure/replay/bands.ts';
import type { Replay } from '../../figure/replay/replay.ts';
import type { SearchNode } from '../../figure/replay/searchTree.ts';
import type { Move } from '../../search/game.ts';
import { JobFailure } from '../parts/JobFailure.tsx';
import { Meter } from '../parts/Meter.tsx';
import { Detail } from '../searchPanel/Detail.tsx';
import { useFocus } from '../searchPanel/focus.ts';
import { Overview } from '../searchPanel/Overview.tsx';
import { Progress } from '../searchPanel/Progress.tsx';
import { bandsOf, type RecordedSearch, type SearchState } from '../searchPanel/useSearch.ts';

interface LaneProps {
  readonly search: SearchState;
  readonly step: number | null;
  /** The length of the longer search, in nodes, which both bars are measured against. */
  readonly scale: number;
  /** Set when the lanes show what only one of them visited. */
  readonly contrast?: { readonly other: Replay; readonly bands: readonly Band[]; readonly only: number };
}

const entersIn = (replay: Replay, node: SearchNode): boolean =>
  replay.trees.some((tree) => {
    const twin = tree.nodeAt(node.path);
    return twin.ply === node.ply && twin.index !== null;
  });

function LaneTree({
  recorded,
  step: clock,
  scale,
  contrast,
}: Omit<LaneProps, 'search'> & { readonly recorded: RecordedSearch }): ReactElement {
  const { replay, results } = recorded;
  const step = clock !== null && clock < replay.lastStep ? clock : null;
  const [picked, setPicked] = useState<{ step: number | null; replay: Replay; path: Move[] } | null>(null);
  const { highlights, tree, moment } = useFocus(recorded, {
    step,
    node: picked?.step === step && picked.replay === replay ? picked.path : null,
  });
  const select = (node: SearchNode): void => setPicked({ step, replay, path: node.path });
  const visited =
    step === null && results ? results.visited : replay.countsAt(step ?? replay.lastStep).visited;

  return (
    <>
      <p className="lane-count numbers" data-testid="lane-count">
        {step === null && results ? (
          <b>
            Finished after {counted(visited, 'node')}, with value {showResult(results)}
          </b>
        ) : (
          `${counted(visited, 'node')} so far`
        )}
      </p>
      <Meter value={visited} of={scale} />
      {contrast ? (
        <Overview
          bands={contrast.bands}
          moment={null}
          caption={
            <>
              <b>{counted(contrast.only, 'node')} only here</b>, solid; shared ones grey. Both in natural
              order.
            </>
          }
        />
      ) : (
        <Overview
          bands={bandsOf(recorded, tree)}
          here={highlights.here}
          moment={moment}
          onSelect={select}
          caption="Overview, one band a ply"
        />
      )}
      <Detail
        highlights={{
          ...highlights,
          cause: undefined,
          isOnlyHere: contrast && ((node) => !entersIn(contrast.other, node)),
        }}
        onSelect={select}
      />
    </>
  );
}

/** One of the two searches in the race. */
export function Lane({ search, ...rest }: LaneProps): ReactElement {
  const { recorded, isLong } = search;
  return (
    <>
      {isLong && <Progress search={search} />}
      <JobFailure job={search} />
      {recorded && <LaneTree recorded={recorded} {...rest} />}
    </>
  );
}
