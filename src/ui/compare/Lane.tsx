import { useState, type ReactElement } from 'react';
import type { Band } from '../../figure/bands.ts';
import { counted, showResult } from '../../figure/numbers.ts';
import type { Replay } from '../../figure/replay.ts';
import type { SearchNode } from '../../figure/searchTree.ts';
import type { Move } from '../../search/game.ts';
import { JobFailure } from '../parts/JobFailure.tsx';
import { Meter } from '../parts/Meter.tsx';
import { Detail } from '../tree/Detail.tsx';
import { useFocus } from '../tree/focus.ts';
import { Overview } from '../tree/Overview.tsx';
import { Progress } from '../tree/Progress.tsx';
import { bandsOf, type Picture, type SearchState } from '../tree/useSearch.ts';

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

function LanePicture({
  picture,
  step: clock,
  scale,
  contrast,
}: Omit<LaneProps, 'search'> & { readonly picture: Picture }): ReactElement {
  const { replay, results } = picture;
  const step = clock !== null && clock < replay.lastStep ? clock : null;
  const [picked, setPicked] = useState<{ step: number | null; replay: Replay; path: Move[] } | null>(null);
  const { scene, tree, moment } = useFocus(picture, {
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
          bands={bandsOf(picture, tree)}
          here={scene.here}
          moment={moment}
          onSelect={select}
          caption="Overview, one band a ply"
        />
      )}
      <Detail
        scene={{
          ...scene,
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
  const { picture, isLong } = search;
  return (
    <>
      {isLong && <Progress search={search} />}
      <JobFailure job={search} />
      {picture && <LanePicture picture={picture} {...rest} />}
    </>
  );
}
