export { InputError, type InputErrorCode } from './search/errors.ts';
export type { Settings } from './solver/settings.ts';
export { solve, type Solution } from './solver/solve.ts';
export { TicTacToe, type State } from './solver/TicTacToe.ts';
