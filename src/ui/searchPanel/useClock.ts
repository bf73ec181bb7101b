import { useEffect, useEffectEvent } from 'react';

/** While `running`, calls `advance` with the whole steps that have fallen due since the last frame. */
export function useClock(running: boolean, stepsPerSecond: number, advance: (steps: number) => void): void {
  const onDue = useEffectEvent(advance);
  useEffect(() => {
    if (!running) return undefined;
    let [last, due] = [performance.now(), 0];
    let frame = requestAnimationFrame(function tick() {
      const now = performance.now();
      // A tab that was hidden carries on from where it was.
      due += (Math.min(now - last, 500) / 1000) * stepsPerSecond;
      last = now;
      frame = requestAnimationFrame(tick);
      if (due >= 1) onDue(Math.floor(due));
      due %= 1;
    });
    return () => cancelAnimationFrame(frame);
  }, [running, stepsPerSecond]);
}
