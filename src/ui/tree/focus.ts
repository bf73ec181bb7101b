import { useMemo } from 'react';
import { explainNode, explainStep, type Explanation } from '../../figure/explain.ts';
import { openingNode } from '../../figure/landmarks.ts';
import type { Layout } from '../../figure/layout.ts';
import { frameAt, type Frame } from '../../figure/pseudocode.ts';
import type { Moment } from '../../figure/replay.ts';
import { sceneAt, type Scene } from '../../figure/scene.ts';
import type { SearchNode, SearchTree } from '../../figure/searchTree.ts';
import type { Move } from '../../search/game.ts';
import { usePlayback } from '../../state/playback.ts';
import type { Picture } from './useSearch.ts';

/** Where the user is in a search: at which step, if any, and at which node, if not the step's own. */
export interface Cursor {
  readonly step: number | null;
  readonly node: readonly Move[] | null;
  /** `null` leaves it to the room that there is. */
  readonly layout: Layout['style'] | null;
}

type Place = Pick<Cursor, 'step' | 'node'>;

export const NOWHERE: Cursor = { step: null, node: null, layout: null };

/** What a cursor shows. */
export interface Focus {
  readonly tree: SearchTree;
  /** `null` unless the user is stepping. */
  readonly moment: Moment | null;
  readonly frame: Frame | null;
  readonly scene: Scene & { readonly here: SearchNode };
  readonly explanation: Explanation;
}

function focusOn({ replay, results }: Picture, { step, node }: Place, isAsking: boolean): Focus {
  const move = results?.move ?? null;
  const scene = sceneAt(replay, move, step);
  const tree = replay.treeAt(scene.step);
  const moment = step === null ? null : replay.momentAt(step);
  const here = node ? tree.nodeAt(node) : (scene.here ?? openingNode(tree, move));
  const followsStep = moment !== null && here === scene.here;
  const explanation = followsStep ? explainStep(moment, isAsking) : explainNode(here, scene.step);
  return {
    tree,
    moment,
    frame: moment && frameAt(moment, explanation.question !== undefined),
    explanation,
    scene: { ...scene, here, returning: followsStep ? scene.returning : undefined, cause: explanation.cause },
  };
}

export function useFocus(picture: Picture, { step, node }: Place): Focus {
  const isAsking = usePlayback((playback) => playback.asking);
  return useMemo(() => focusOn(picture, { step, node }, isAsking), [picture, step, node, isAsking]);
}
