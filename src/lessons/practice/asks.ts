/** Minimax values; values and cut-offs; those with α and β; or the ordering that prunes most. */
export const ASKS = ['values', 'cuts', 'windows', 'order'] as const;
export type Ask = (typeof ASKS)[number];
