import { line, max, range, scaleLinear, scaleLog } from 'd3';
import type { ReactElement } from 'react';
import { showCount } from '../../base/numbers.ts';
import { useSize } from '../parts/useSize.ts';

export interface Series {
  /** What follows a ^ is set as a power. */
  readonly name: string;
  /** The counts at x = `firstX`, `firstX` + 1, ... */
  readonly counts: readonly number[];
  /** Faint lines are the crowd, and get no label. */
  readonly style: 'faint' | 'strong' | 'named' | 'guide';
}

interface LogChartProps {
  readonly series: readonly Series[];
  readonly firstX: number;
  readonly xTitle: string;
  readonly description: string;
}

const MARGIN = { top: 10, right: 116, bottom: 36, left: 62 };
const LABEL_GAP = 14;
const DRAWING_ORDER = ['faint', 'guide', 'named', 'strong'];

/** Counts against plies, on a log scale, with lines labelled where they end. */
export function LogChart({ series, firstX, xTitle, description }: LogChartProps): ReactElement {
  const [ref, { width, height }] = useSize();
  const drawn = series
    .map((one) => ({ ...one, counts: one.counts.filter((count) => count > 0) }))
    .filter(({ counts }) => counts.length > 0);
  const lastX = firstX + Math.max(1, (max(drawn, ({ counts }) => counts.length) ?? 0) - 1);
  const decades = Math.max(1, Math.ceil(Math.log10(max(drawn.flatMap(({ counts }) => counts)) ?? 1)));
  const x = scaleLinear([firstX, lastX], [MARGIN.left, width - MARGIN.right]);
  const y = scaleLog([1, 10 ** decades], [height - MARGIN.bottom, MARGIN.top]);
  const pathOf = line<number>((_, i) => x(firstX + i), y);

  const labels = drawn
    .filter(({ style }) => style !== 'faint')
    .map((one) => ({
      ...one,
      endX: x(firstX + one.counts.length - 1),
      endY: y(one.counts.at(-1)!),
      labelY: 0,
    }))
    .sort((a, b) => a.endY - b.endY || b.endX - a.endX);
  for (const [i, label] of labels.entries())
    label.labelY = Math.max(label.endY, i > 0 ? labels[i - 1].labelY + LABEL_GAP : 0);

  return (
    <div className="chart" ref={ref}>
      {width > 0 && (
        <svg role="img" aria-label={description}>
          {range(decades + 1).map((power) => (
            <g key={power} transform={`translate(0 ${y(10 ** power)})`}>
              <line className="grid" x1={MARGIN.left} x2={x(lastX)} />
              <text x={MARGIN.left - 6} dy="0.35em" textAnchor="end">
                {power < 6 ? showCount(10 ** power) : `${showCount(10 ** (power - 6))} M`}
              </text>
            </g>
          ))}
          {x
            .ticks(Math.min(10, lastX - firstX, (width - 180) / 24))
            .filter(Number.isInteger)
            .map((tick) => (
              <text key={tick} x={x(tick)} y={height - MARGIN.bottom + 16} textAnchor="middle">
                {tick}
              </text>
            ))}
          <text x={x((firstX + lastX) / 2)} y={height - 3} textAnchor="middle">
            {xTitle}
          </text>
          {drawn
            .toSorted((a, b) => DRAWING_ORDER.indexOf(a.style) - DRAWING_ORDER.indexOf(b.style))
            .map(({ name, counts, style }) => (
              <path key={name} className={style} d={pathOf(counts) ?? undefined} />
            ))}
          {labels.map(({ name, style, endX, endY, labelY }) => (
            <g key={name}>
              <path className="leader" d={`M${endX} ${endY}L${x(lastX) + 6} ${labelY}`} />
              <circle className={style} cx={endX} cy={endY} r={2.5} />
              <text className={style} x={x(lastX) + 9} y={labelY} dy="0.35em">
                {name.split('^')[0]}
                <tspan dy={-5} fontSize="0.85em">
                  {name.split('^')[1]}
                </tspan>
              </text>
            </g>
          ))}
        </svg>
      )}
    </div>
  );
}
