export { InputError, type InputErrorCode } from './base/errors.ts';
export type { Settings } from './library/settings.ts';
export { solve, type Solution } from './library/solve.ts';
export { TicTacToe, type State } from './library/TicTacToe.ts';
