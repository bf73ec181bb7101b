import { easeCubicInOut } from 'd3';
import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { showCount } from '../../base/numbers.ts';
import { CHANGE_MS, prefersStillness } from '../wholeTree/TreeCanvas.tsx';

interface RunningCountProps {
  readonly count: number | null | undefined;
  /** Whether it runs from the last count to the next, while the picture changes. */
  readonly runs: boolean;
  readonly testId: string;
  readonly children: string;
}

/** The numbers on the way are only painted over the text, so a screen reader hears none of them. */
export function RunningCount({ count, runs, testId, children }: RunningCountProps): ReactElement {
  const element = useRef<HTMLSpanElement>(null);
  const shown = useRef<number | null>(null);

  useLayoutEffect(() => {
    if (typeof count !== 'number') return undefined;
    const from = shown.current ?? count;
    if (!runs || from === count || prefersStillness()) {
      shown.current = count;
      return undefined;
    }

    const { dataset } = element.current!;
    const started = performance.now();
    let frame = 0;
    (function tick(): void {
      const part = Math.min(1, (performance.now() - started) / CHANGE_MS);
      shown.current = Math.round(from + (count - from) * easeCubicInOut(part));
      if (part === 1) delete dataset.running;
      else {
        dataset.running = showCount(shown.current);
        frame = requestAnimationFrame(tick);
      }
    })();
    return () => {
      cancelAnimationFrame(frame);
      delete dataset.running;
    };
  }, [count, runs]);

  return (
    <span ref={element} className="running-count">
      <span data-testid={testId}>{children}</span>
    </span>
  );
}
