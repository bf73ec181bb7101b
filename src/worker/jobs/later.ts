// The jobs that the first screen never asks for. The worker loads them when one is.
export { blunders, trials, waste } from './formulas.ts';
export { ranges } from './ranges.ts';
export { read } from './read.ts';
