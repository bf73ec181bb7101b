import type { ReactElement } from 'react';
import { counted, showResult } from '../../base/numbers.ts';
import type { Silhouette } from '../../figure/replay/silhouette.ts';
import { JobFailure } from '../parts/JobFailure.tsx';
import { Meter } from '../parts/Meter.tsx';
import { Progress } from '../searchPanel/Progress.tsx';
import type { RecordedSearch, SearchState } from '../searchPanel/useSearch.ts';
import { WholeTree } from '../wholeTree/WholeTree.tsx';

interface LaneProps {
  readonly search: SearchState;
  readonly step: number | null;
  /** The length of the longer search, in nodes, which both bars are measured against. */
  readonly scale: number;
  /** Set when the lanes show what only one of them visited. */
  readonly contrast?: { readonly other?: Silhouette; readonly only: number };
}

function LaneTree({
  recorded,
  step: clock,
  scale,
  contrast,
}: Omit<LaneProps, 'search'> & { readonly recorded: RecordedSearch }): ReactElement {
  const { replay, results } = recorded;
  const step = clock !== null && clock < replay.lastStep ? clock : null;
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
      <WholeTree
        recorded={recorded}
        step={step}
        shared={contrast?.other}
        caption={contrast && <b>{counted(contrast.only, 'node')} only here</b>}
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
