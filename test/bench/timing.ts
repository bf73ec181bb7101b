export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** A turn lasts at least this long, so that a quick contender is not measured mostly on its cold start. */
const TURN_MS = 500;

function meanOfTurn(run) {
  // Nobody pays for the garbage of whoever ran before.
  globalThis.gc?.();
  const started = performance.now();
  let runs = 0;
  for (; performance.now() - started < TURN_MS; runs++) run();
  return (performance.now() - started) / runs;
}

/** Each contender's median time in milliseconds. They take turns, so that a busy moment slows them alike. */
export function race(contenders, rounds) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, run] of Object.entries(contenders)) times[name].push(meanOfTurn(run));
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}

export const over = (upper, lower) => `${upper.toFixed(1)} ms / ${lower.toFixed(1)} ms`;
