import { showValue } from '../../base/numbers.ts';
import { labelAt, showLabel, type Label } from '../../figure/replay/label.ts';
import { FINISHED, type SearchNode } from '../../figure/replay/searchTree.ts';
import { parseNumber } from '../../formats/notation/tree/numbers.ts';
import { descendants } from './names.ts';
import type { Ask } from './asks.ts';
import type { Question } from './question.ts';

export type Field = 'value' | 'alpha' | 'beta';

/** What a student has written on the drawing. */
export interface Answer {
  /** Texts as typed, under `fieldKey`. */
  readonly written: Readonly<Record<string, string | undefined>>;
  /** The ids of the nodes whose edges are marked as pruned. */
  readonly marked: readonly string[];
}

export const NO_ANSWER: Answer = { written: {}, marked: [] };

export const isBlank = ({ written, marked }: Answer): boolean =>
  marked.length === 0 && !Object.values(written).some(Boolean);

export const fieldsFor = (ask: Ask): Field[] => (ask === 'windows' ? ['value', 'alpha', 'beta'] : ['value']);

const fieldKey = (node: SearchNode, field: Field): string => `${node.id} ${field}`;

export const textAt = (answer: Answer, node: SearchNode, field: Field): string =>
  answer.written[fieldKey(node, field)] ?? '';

export const writing = (answer: Answer, node: SearchNode, field: Field, text: string): Answer => ({
  ...answer,
  written: { ...answer.written, [fieldKey(node, field)]: text },
});

export const isMarked = (answer: Answer, node: SearchNode): boolean =>
  node.parent !== null && answer.marked.includes(node.id);

export const toggling = (answer: Answer, node: SearchNode): Answer => ({
  ...answer,
  marked: isMarked(answer, node) ? answer.marked.filter((id) => id !== node.id) : [...answer.marked, node.id],
});

/** A mark on an edge counts for all below it. */
export const isStruck = (answer: Answer, node: SearchNode): boolean =>
  node.lineage.some((above) => isMarked(answer, above));

/** Marking every leaf below an edge says the same as marking the edge. */
export const isCovered = (answer: Answer, node: SearchNode): boolean =>
  isMarked(answer, node) || (!node.isLeaf && node.children.every((child) => isCovered(answer, child)));

/** The highest edge that a mark amounts to: with all its siblings marked too, a first child stands for its parent. */
export function meantBy(answer: Answer, marked: SearchNode): SearchNode {
  const { parent, place } = marked;
  return place === 0 && parent?.parent && isCovered(answer, parent) ? meantBy(answer, parent) : marked;
}

/** A number, or a bound. */
export type Entry = Pick<Label, 'relation' | 'value'>;

const RELATION = /^(?:(<=|=<|≤|⩽|≦)|(>=|=>|≥|⩾|≧)|=)?\s*/;

/** Reads `3`, `−3`, `inf`, `∞`, `2,5`, `<=2`, `≥ 2` and their like. */
export function readEntry(text: string): Entry | undefined {
  const plain = text.normalize('NFKC').trim();
  const [prefix, atMost, atLeast] = RELATION.exec(plain)!;
  const number = plain
    .slice(prefix.length)
    .replace(/^([^\d\s.])\s+/, '$1')
    // Three digits after a comma could as well be thousands.
    .replace(/(\d),(\d{1,2})$/, '$1.$2');
  const value = parseNumber(number);
  return value === undefined ? undefined : { relation: atMost ? '≤' : atLeast ? '≥' : '=', value };
}

export const showEntry = (entry: Entry): string => showLabel({ ...entry, estimated: false });

/** What the node returns, as a bound where that is all that the search knows. */
export function modelEntry(node: SearchNode): Entry {
  const label = labelAt(node, FINISHED);
  return { relation: label?.value === node.value ? label.relation : '=', value: node.value };
}

export function rightAnswer({ root, ask }: Question): Answer {
  let answer = NO_ANSWER;
  for (const node of descendants(root)) {
    if (node.skip && !node.parent!.skip) answer = toggling(answer, node);
    if (node.skip || node.isLeaf) continue;
    for (const field of fieldsFor(ask)) {
      const text =
        field === 'value' ? showEntry(modelEntry(node)) : showValue(node.windowAt(FINISHED)[field]);
      answer = writing(answer, node, field, text);
    }
  }
  return answer;
}
