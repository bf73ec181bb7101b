// Phrases that instructions, feedback and hints share.
import { ordinal, showValue } from '../../base/numbers.ts';
import type { SearchNode } from '../../figure/replay/searchTree.ts';
import type { Conventions } from '../../search/settings.ts';
import type { Field } from './answer.ts';
import type { Question } from './question.ts';

export const FIELD_NAMES: Record<Field, string> = { value: 'value', alpha: 'α', beta: 'β' };

export const cutRule = (cutoff: Conventions['cutoff']): string =>
  cutoff === 'strict' ? 'Cut off only when α > β, not on a tie.' : 'Cut off when α ≥ β.';

export const showWindow = (alpha: number, beta: number): string =>
  `α = ${showValue(alpha)} and β = ${showValue(beta)}`;

export const listed = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

/** "B", or "B’s second child (12)" for a leaf without a name. */
export function nameIn({ names }: Question, node: SearchNode): string {
  return (
    names.get(node) ??
    `${names.get(node.parent!)}’s ${ordinal(node.place)} child (${showValue(node.payoff!)})`
  );
}

function windowRule({ settings, root }: Question): string {
  const clamping =
    settings.bounds === 'hard' ? ' Clamp each value to the α and β that its node started with.' : '';
  return `Start with ${showWindow(root.window.alpha, root.window.beta)}. ${cutRule(settings.cutoff)}${clamping}`;
}

/** What to do, and under which conventions. */
export function instructionsFor(question: Question): string {
  switch (question.ask) {
    case 'values':
      return 'Fill in the minimax value of every node.';
    case 'cuts':
      return `From left to right, fill in the value that each node returns. Press an edge’s dot to prune it. ${windowRule(question)}`;
    case 'windows':
      return `From left to right, fill in each node’s value, and its α and β as the search leaves it. Press an edge’s dot to prune it. ${windowRule(question)}`;
    case 'order':
      return `Move nodes among their siblings until alpha-beta visits as few as it can. ${windowRule(question)}`;
  }
}
