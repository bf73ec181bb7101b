export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Each contender's median time in milliseconds. They take turns, so that a busy moment slows them alike. */
export async function race(contenders, rounds) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, run] of Object.entries(contenders)) {
      const started = performance.now();
      await run();
      times[name].push(performance.now() - started);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}

export const against = (ours, theirs) => `${ours.toFixed(1)} ms against ${theirs.toFixed(1)} ms`;
