// Formulas that the link does not hold: text that does not read yet, and what was there before.
import { create } from 'zustand';
import { isRecord } from '../base/readers.ts';
import { loadStored, saveStored } from './storage.ts';

export type FormulaKind = 'rule' | 'evaluation';

const MOST_EARLIER = 10;
const earlierKey = (kind: FormulaKind): string => `prunelab.${kind}s.v1`;
const draftKey = (kind: FormulaKind): string => `prunelab.${kind}Draft.v1`;

/** Text in the box, typed over the formula that the link still has. */
export interface FormulaDraft {
  readonly text: string;
  readonly over: string;
}

const isDraft = (value: unknown): value is FormulaDraft =>
  isRecord(value) && typeof value.text === 'string' && typeof value.over === 'string';

const isTexts = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

interface Kept {
  readonly draft: FormulaDraft | null;
  /** The latest first. */
  readonly earlier: readonly string[];
}

const load = (kind: FormulaKind): Kept => ({
  draft: loadStored(draftKey(kind), isDraft, 'sessionStorage'),
  earlier: loadStored(earlierKey(kind), isTexts) ?? [],
});

export const loadFormulas = (): Record<FormulaKind, Kept> => ({
  rule: load('rule'),
  evaluation: load('evaluation'),
});

export const useFormulas = create(loadFormulas);

const change = (kind: FormulaKind, part: Partial<Kept>): void =>
  useFormulas.setState((all) => ({ [kind]: { ...all[kind], ...part } }));

export function keepDraft(kind: FormulaKind, draft: FormulaDraft | null): void {
  saveStored(draftKey(kind), draft, 'sessionStorage');
  change(kind, { draft });
}

/** Call it before a formula is replaced, so that it can be had back. */
export function remember(kind: FormulaKind, text: string): void {
  if (text.trim() === '') return;
  // Another tab may have added to the list.
  const known = [...load(kind).earlier, ...useFormulas.getState()[kind].earlier];
  const earlier = [...new Set([text, ...known])].slice(0, MOST_EARLIER);
  saveStored(earlierKey(kind), earlier);
  change(kind, { earlier });
}
