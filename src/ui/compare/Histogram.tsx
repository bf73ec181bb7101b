import { bin, max, median, min, range, scaleLinear, scaleLog } from 'd3';
import { useState, type ReactElement } from 'react';
import { showCount } from '../../base/numbers.ts';
import type { Problem } from '../../library/settings.ts';
import { PLAIN } from '../../search/orderings/registry.ts';
import { JobFailure } from '../parts/JobFailure.tsx';
import { useJob } from '../parts/useJob.ts';
import { useSize } from '../parts/useSize.ts';
import { visitedBy, type Row } from './rows.ts';

const RUNS = 1000;
const BINS = 80;
const MARGIN = { top: 22, side: 12, bottom: 38 };

interface BarsProps {
  readonly visited: readonly number[];
  readonly floor?: number;
  readonly ceiling?: number;
}

function Bars({ visited, floor, ceiling }: BarsProps): ReactElement {
  const [ref, { width, height }] = useSize();
  const [low, high] = [floor ?? min(visited) ?? 1, ceiling ?? max(visited) ?? 1];
  // A small tree has few possible counts, and gets a bar for each.
  const isSmall = high - low < BINS;
  const across = [MARGIN.side, width - MARGIN.side];
  const x = isSmall ? scaleLinear([low - 0.5, high + 0.5], across) : scaleLog([low, high], across);
  const edges = isSmall
    ? range(low + 0.5, high)
    : range(1, BINS).map((i) => low * (high / low) ** (i / BINS));
  const bins = bin()
    .domain(x.domain() as [number, number])
    .thresholds(edges)(visited);
  const base = height - MARGIN.bottom;
  const y = scaleLinear([0, Math.max(10, ...bins.map(({ length }) => length))], [base, MARGIN.top]);
  const ticks =
    isSmall || high < 10 * low
      ? x.ticks(Math.min(width / 110, high - low + 1))
      : x.ticks().filter((tick) => /^[125]0*$/.test(String(tick)));
  const labelled = ticks
    .filter(Number.isInteger)
    .reduce<number[]>(
      (kept, tick) =>
        x(tick) - (kept.length > 0 ? x(kept.at(-1)!) : -40) > 56 && x(tick) < width - 24
          ? [...kept, tick]
          : kept,
      [],
    );
  const ends = [
    ['floor', floor, 'start'],
    ['ceiling', ceiling, 'end'],
  ] as const;

  return (
    <div className="chart histogram" ref={ref}>
      {width > 0 && (
        <svg
          role="img"
          aria-label="Histogram of the nodes visited under random orderings. The line below it has the range and the median."
        >
          {bins.map(
            ({ x0, x1, length }, i) =>
              length > 0 && (
                <rect
                  key={i}
                  x={x(x0!)}
                  width={Math.max(1, x(x1!) - x(x0!) - 1)}
                  y={y(length)}
                  height={base - y(length)}
                />
              ),
          )}
          <line className="grid" x1={across[0]} x2={across[1]} y1={base} y2={base} />
          {labelled.map((tick) => (
            <text key={tick} x={x(tick)} y={base + 16} textAnchor="middle">
              {showCount(tick)}
            </text>
          ))}
          <text x={width / 2} y={height - 3} textAnchor="middle">
            nodes visited{isSmall ? '' : ', on a log scale'}
          </text>
          {ends.map(
            ([name, count, anchor], i) =>
              count !== undefined && (
                <g key={name}>
                  <path className="guide" d={`M${x(count)} ${MARGIN.top - 4}V${base}`} />
                  <text
                    className="named"
                    x={isSmall && low < high ? x(count) : across[i]}
                    y={12}
                    textAnchor={anchor}
                  >
                    {name} {showCount(count)}
                  </text>
                </g>
              ),
          )}
        </svg>
      )}
    </div>
  );
}

/** Where chance lands between the floor and the ceiling. */
export function Histogram({
  problem,
  rows,
}: {
  readonly problem: Problem;
  readonly rows: readonly Row[];
}): ReactElement {
  const input = { ...problem, settings: { ...problem.settings, ...PLAIN }, runs: RUNS };
  const key = JSON.stringify(input);
  const [startedFor, setStartedFor] = useState<string | null>(null);
  const job = useJob('randomOrders', startedFor === key ? input : null);
  const { visited = [] } = job.output;
  const [floor, ceiling] = [visitedBy(rows, 'fewest'), visitedBy(rows, 'most')];
  const isRunning = job.status === 'running';

  return (
    <>
      <div className="row">
        <button
          type="button"
          className="primary"
          onClick={isRunning ? job.stop : job.status === 'idle' ? () => setStartedFor(key) : job.retry}
        >
          {isRunning ? 'Stop' : `Try ${showCount(RUNS)} random orderings`}
        </button>
        {isRunning && <progress aria-label="Orderings tried" value={visited.length} max={RUNS} />}
      </div>
      {(visited.length > 0 || floor !== undefined) && (
        <Bars visited={visited} floor={floor} ceiling={ceiling} />
      )}
      <p data-testid="histogram-summary">
        {visited.length === 0
          ? 'How close does chance come to the floor? Each run is plain alpha-beta with the moves shuffled by the next seed.'
          : `${showCount(visited.length)} of ${showCount(RUNS)} tried: from ${showCount(min(visited)!)} to ${showCount(max(visited)!)} nodes, with a median of ${showCount(Math.round(median(visited)!))}.`}
      </p>
      <JobFailure job={job} />
    </>
  );
}
