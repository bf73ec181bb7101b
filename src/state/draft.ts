import type { GameSettings } from '../solver/settings.ts';
import { isRecord, loadStored, saveStored } from './storage.ts';

/** The tree being typed, which need not be readable yet, and the last text that was. */
export interface Draft extends Pick<GameSettings, 'root' | 'branching'> {
  readonly text: string;
  readonly good: string;
  /** The branching asked for with `text`, where that is not the one that goes with `good`. */
  readonly asked?: number | null;
}

const KEY = 'prunelab.draft.v1';

/** `good` is left out when it equals `text`: a large tree fits in storage once, but not twice. */
type StoredDraft = Omit<Draft, 'good'> & { readonly good?: string };

const isBranching = (value: unknown): boolean =>
  value === null || (Number.isSafeInteger(value) && Number(value) > 0);

const isStoredDraft = (value: unknown): value is StoredDraft =>
  isRecord(value) &&
  typeof value.text === 'string' &&
  (value.good === undefined || typeof value.good === 'string') &&
  (value.root === 'MAX' || value.root === 'MIN') &&
  isBranching(value.branching) &&
  isBranching(value.asked ?? null);

/** Stands in for storage that is blocked or full, for as long as the page is open. */
let unsaved: Draft | null = null;

export function loadDraft(): Draft | null {
  const stored = unsaved ?? loadStored(KEY, isStoredDraft);
  return stored && { ...stored, good: stored.good ?? stored.text };
}

/** Returns whether the draft will survive a reload. */
export function saveDraft(draft: Draft): boolean {
  const saved = saveStored(KEY, draft.text === draft.good ? { ...draft, good: undefined } : draft);
  unsaved = saved ? null : draft;
  return saved;
}
