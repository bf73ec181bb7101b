// What can be asked about a tree. Links name these, so the first screen loads this file and no other of Practice.

/** Minimax values; values and cut-offs; those with α and β; or the ordering that prunes most. */
export const ASKS = ['values', 'cuts', 'windows', 'order'] as const;
export type Ask = (typeof ASKS)[number];
