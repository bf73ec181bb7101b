import { useMemo } from 'react';
import { explainNode, explainStep, type Explanation } from '../../figure/explain.ts';
import { openingNode } from '../../figure/landmarks.ts';
import type { Moment } from '../../figure/replay.ts';
import { sceneAt, type Scene } from '../../figure/scene.ts';
import type { SearchNode, SearchTree } from '../../figure/searchTree.ts';
import type { Move } from '../../search/game.ts';
import type { Picture } from './useSearch.ts';

/** Where the user is in a search: at which step, if any, and at which node, if not the step's own. */
export interface Cursor {
  readonly step: number | null;
  readonly node: readonly Move[] | null;
}

export const NOWHERE: Cursor = { step: null, node: null };

/** What a cursor shows. */
export interface Focus {
  readonly tree: SearchTree;
  /** `null` unless the user is stepping. */
  readonly moment: Moment | null;
  readonly scene: Scene & { readonly here: SearchNode };
  readonly explanation: Explanation;
}

function focusOn({ replay, results }: Picture, { step, node }: Cursor): Focus {
  const move = results?.move ?? null;
  const scene = sceneAt(replay, move, step);
  const tree = replay.treeAt(scene.step);
  const moment = step === null ? null : replay.momentAt(step);
  const here = node ? tree.nodeAt(node) : (scene.here ?? openingNode(tree, move));
  const explanation = here === moment?.node ? explainStep(moment) : explainNode(here, scene.step);
  return { tree, moment, explanation, scene: { ...scene, here, cause: explanation.cause } };
}

export function useFocus(picture: Picture, { step, node }: Cursor): Focus {
  return useMemo(() => focusOn(picture, { step, node }), [picture, step, node]);
}
