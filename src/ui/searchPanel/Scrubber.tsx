import { useMemo, type ReactElement } from 'react';
import { showCount } from '../../base/numbers.ts';

interface ScrubberProps {
  readonly step: number;
  readonly lastStep: number;
  readonly cutSteps?: Uint32Array;
  readonly onStep: (step: number) => void;
}

const TICKS = 400;

/** One tick for each stretch of the search with a cut-off in it, taller where there are more. */
function tickPath(cutSteps: Uint32Array, lastStep: number): string {
  const counts = new Uint32Array(TICKS + 1);
  for (const step of cutSteps) counts[Math.round((step / lastStep) * TICKS)]++;
  const most = Math.max(...counts);
  return Array.from(counts, (count, x) =>
    count > 0 ? `M${x} 10v${-10 * Math.max(0.2, count / most)}` : '',
  ).join('');
}

export function Scrubber({ step, lastStep, cutSteps, onStep }: ScrubberProps): ReactElement {
  const ticks = useMemo(() => cutSteps && tickPath(cutSteps, lastStep), [cutSteps, lastStep]);
  return (
    <div className="scrubber">
      <svg viewBox={`0 0 ${TICKS} 10`} preserveAspectRatio="none" aria-hidden="true">
        <path d={ticks} vectorEffect="non-scaling-stroke" />
      </svg>
      <input
        type="range"
        aria-label="Step"
        title={cutSteps && 'The ticks mark cut-offs'}
        aria-valuetext={`${showCount(step)} of ${showCount(lastStep)}`}
        min={0}
        max={lastStep}
        value={step}
        onChange={({ target }) => onStep(Number(target.value))}
      />
    </div>
  );
}
