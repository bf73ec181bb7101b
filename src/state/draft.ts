import { isRecord, loadStored, saveStored } from './storage.ts';

/** The tree being typed, which need not be readable yet, and the last text that was. */
export interface Draft {
  readonly text: string;
  readonly good: string;
}

const KEY = 'prunelab.draft.v1';

const isStoredDraft = (value: unknown): value is { text: string; good?: string } =>
  isRecord(value) &&
  typeof value.text === 'string' &&
  (value.good === undefined || typeof value.good === 'string');

/** Stands in for storage that is blocked or full, for as long as the page is open. */
let unsaved: Draft | null = null;

export function loadDraft(): Draft | null {
  const stored = unsaved ?? loadStored(KEY, isStoredDraft);
  return stored && { text: stored.text, good: stored.good ?? stored.text };
}

/** Returns whether the draft will survive a reload. */
export function saveDraft(draft: Draft): boolean {
  // A large tree fits in storage once, but not twice.
  const saved = saveStored(KEY, draft.text === draft.good ? { text: draft.text } : draft);
  unsaved = saved ? null : draft;
  return saved;
}
