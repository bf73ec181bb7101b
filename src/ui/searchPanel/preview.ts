import { create } from 'zustand';
import type { SearchNode } from '../../figure/replay/searchTree.ts';

/** The position of the node being pointed at, for the board to show. */
export const usePreview = create<{ readonly board: SearchNode['board'] }>(() => ({ board: null }));

export const preview = (node: SearchNode | null): void => usePreview.setState({ board: node?.board ?? null });
