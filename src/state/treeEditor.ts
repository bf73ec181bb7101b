// The link holds the last tree that could be read. This holds the text being typed, and the way back.
import { create } from 'zustand';
import { attempt } from '../base/errors.ts';
import { isRecord, isText } from '../base/readers.ts';
import { TEXTBOOK_TREE } from '../library/games.ts';
import { DEFAULT_SETTINGS } from '../library/settings.ts';
import { isFile, LONG_TEXT, StillReading, treeOf } from '../library/trees.ts';
import {
  extrasOf,
  fingerprint,
  goodText,
  isDraft,
  typesOver,
  withExtras,
  type Draft,
  type TextEdit,
} from './draft.ts';
import { fitsInLink, hashFor, writeHash } from './link/hash.ts';
import type { Link } from './link/keys.ts';
import { amend, navigate, NEW_POSITION, TREE_IN_FULL, useLink } from './link/store.ts';
import { useNotices } from './notices.ts';
import { useReadCount } from './reading.ts';
import { recentTrees, TreeKeeper } from './recentTrees.ts';
import { loadStored, saveStored } from './storage.ts';

export interface Version extends Pick<Draft, 'text' | 'root' | 'branching' | 'extras'> {
  /** An example's settings go when it is typed over. */
  readonly isExample?: boolean;
  /** An example or a linked tree becomes the user's own, and one of the recent trees, once its text is changed. */
  readonly isOwn: boolean;
}

/** How a version relates to the one before it. */
type Kin = 'same tree' | 'other tree';

/** A version that Undo or Redo leads to. */
interface Step extends Version {
  readonly kin: Kin;
}

interface History {
  readonly past: readonly Step[];
  readonly future: readonly Step[];
}

interface Editor extends History {
  readonly draft: (Draft & Version & Pick<Link, 'undrawn'>) | null;
  /** A long text is read only once the typing pauses. */
  readonly isWaiting: boolean;
  readonly isSaved: boolean;
  /** What the last change was to. A run of changes to the same thing is undone as one. */
  readonly subject: string | null;
}

/** Each tab stores these for itself: the fingerprint of its draft, and its history. */
const DRAFT_KEY = 'prunelab.editing.v1';
const HISTORY_KEY = 'prunelab.undo.v1';

const MOST_VERSIONS = 200;
/** Room for the largest tree, in each direction. */
const MOST_STORED_CHARACTERS = 2_100_000;
const PAUSE_MS = 400;

const isHistory = (value: unknown): value is History =>
  isRecord(value) && [value.past, value.future].every((list) => Array.isArray(list) && list.every(isDraft));

/** The editor as a page finds it on loading. */
export const loadEditor = (): Editor => ({
  ...(loadStored(HISTORY_KEY, isHistory, 'sessionStorage') ?? { past: [], future: [] }),
  draft: null,
  isWaiting: false,
  isSaved: true,
  subject: null,
});

export const useTreeEditor = create<Editor>(loadEditor);

const keeper = new TreeKeeper();
let pause: ReturnType<typeof setTimeout> | undefined;
let stopWaiting = (): void => {};

const linkedText = (link: Link): string => link.position ?? TEXTBOOK_TREE;

/** A text that is still with a worker gets the benefit of the doubt. */
function mayRead(position: string, branching: number | null): boolean {
  const { error } = attempt(() => treeOf({ position, branching }));
  return !error || error instanceof StillReading;
}

const undrawnIn = ({ text, good, asked }: Draft): Link['undrawn'] =>
  good === undefined && asked === undefined ? undefined : fingerprint(text);

/** The draft counts only while the link is still at the tree that it grew from, and was not opened afresh. */
const continues = (draft: NonNullable<Editor['draft']>, link: Link): boolean =>
  goodText(draft) === linkedText(link) &&
  draft.branching === link.branching &&
  draft.undrawn === link.undrawn;

/** What stands in the editor. */
export function versionOf(link: Link, draft: Editor['draft']): Version {
  const { root, branching } = link;
  const extras = extrasOf(link);
  if (!draft || !continues(draft, link))
    return { text: linkedText(link), root, branching, extras, isOwn: false };
  const { text, asked = branching, isOwn, isExample } = draft;
  return { text, root, branching: asked, extras, isOwn, isExample };
}

export const currentVersion = (): Version => versionOf(useLink.getState(), useTreeEditor.getState().draft);

/** The link with its tree spelled out, as the sender has it in the editor, whether or not that reads. */
function withTreeInFull(link: Link): Link {
  const { text, branching } = versionOf(link, useTreeEditor.getState().draft);
  const isDrawn = text === linkedText(link) && branching === link.branching;
  return { ...link, ...(!isDrawn && NEW_POSITION), position: text, branching };
}

TREE_IN_FULL.supply(withTreeInFull);

/** Any other link without a tree is about the textbook tree, as is one whose own tree could not be opened. */
function asksForLatestTree(link: Link): boolean {
  const { cutoff, bounds, window } = link;
  const isFaulty = useNotices.getState().notices.some(({ topic }) => topic === 'link');
  return !isFaulty && writeHash(link) === hashFor('trees', { cutoff, bounds, window });
}

/** On coming to the editor: finds the tree that this tab was at, or else the latest one that can be drawn. */
export function resumeDraft(): void {
  const trees = recentTrees();
  const { draft: held } = useTreeEditor.getState();
  const name =
    useLink.getState().undrawn ??
    (held ? fingerprint(held.text) : loadStored(DRAFT_KEY, isText, 'sessionStorage'));
  let found = trees.find(({ text }) => fingerprint(text) === name);
  if (asksForLatestTree(useLink.getState())) {
    found ??= trees.find((tree) => mayRead(goodText(tree), tree.branching));
    if (found) {
      const { root, branching } = found;
      amend({
        position: goodText(found),
        root,
        branching,
        ...withExtras(found.extras),
        undrawn: undrawnIn(found),
      });
    }
  }
  useTreeEditor.setState({ isWaiting: false, subject: null });
  const link = useLink.getState();
  const draft = found && { ...found, isOwn: true, undrawn: undrawnIn(found) };
  if (!draft || !continues(draft, link)) return;
  useTreeEditor.setState({ draft });
  // A link's Root and settings are for this visit, and are not saved with the tree.
  if (draft.good === undefined)
    hold({ ...currentVersion(), extras: draft.extras }, { ...link, root: draft.root }, 'same tree');
  // A long text may have been left before its turn to be read.
  else show(currentVersion(), { go: amend, kin: 'same tree' });
}

interface Showing {
  readonly go: typeof navigate;
  readonly kin: Kin;
  /** What else changes in the link. */
  readonly also?: Partial<Link>;
}

/** Makes `version` the draft, beside the tree that `link` draws. Returns what the link must note of it. */
function hold(
  { text, branching: asked, extras, isOwn, isExample }: Version,
  link: Link,
  kin: Kin,
): Pick<Link, 'undrawn'> {
  const { root, branching } = link;
  const good = linkedText(link);
  const draft = {
    text,
    good: good === text ? undefined : good,
    root,
    branching,
    asked: asked === branching ? undefined : asked,
    extras,
  };
  const undrawn = undrawnIn(draft);
  const last = currentVersion();
  const isEdit = last.isOwn && (kin === 'same tree' || last.text === text);
  const isSaved = !isOwn || keeper.keep(isEdit ? useTreeEditor.getState().draft : null, draft);
  useTreeEditor.setState({ draft: { ...draft, isOwn, isExample, undrawn }, isSaved });
  saveStored(DRAFT_KEY, fingerprint(text), 'sessionStorage');
  return { undrawn };
}

/** Keeps the text in the editor while it waits to be read. The function returned shows it, unless the user has moved on. */
function wait(version: Version, showing: Showing): () => void {
  amend(hold(version, useLink.getState(), showing.kin));
  useTreeEditor.setState({ isWaiting: true });
  return () => {
    const { text, branching } = currentVersion();
    if (useLink.getState().view === 'trees' && text === version.text && branching === version.branching)
      show(version, showing);
    else useTreeEditor.setState({ isWaiting: false });
  };
}

/** What an autograder's file set goes when the file does. */
function withoutFileSettings(link: Link): Partial<Link> {
  const brought = isFile(link.position) ? attempt(() => treeOf(link)).value?.settings : undefined;
  const usual = Object.entries(DEFAULT_SETTINGS).filter(([key]) => key in (brought ?? {}));
  return Object.fromEntries(usual);
}

function show(version: Version, showing: Showing): void {
  const { go, also, kin } = showing;
  const { text, root, branching, extras } = version;
  const { value: reading, error } = attempt(() => treeOf({ position: text, branching }));
  clearTimeout(pause);
  stopWaiting();
  if (error instanceof StillReading) {
    stopWaiting = useReadCount.subscribe(wait(version, showing));
    return;
  }
  const link = useLink.getState();
  const isRead = reading !== undefined;
  const implied = kin === 'other tree' ? { ...withoutFileSettings(link), ...reading?.settings } : undefined;
  const settings = { root, ...withExtras(extras) };
  const change = isRead
    ? { ...NEW_POSITION, position: text, branching, ...settings, ...implied, ...also }
    : { root };
  const note = hold(version, { ...link, ...change }, kin);
  useTreeEditor.setState({ isWaiting: false });
  // For Back to return to each state of a tree that the address only names, all would have to be stored.
  (isRead && (fitsInLink(link) || kin === 'other tree') ? go : amend)({ ...change, ...note });
}

function setHistory({ past, future }: History): void {
  const latest = (versions: readonly Step[]): Step[] => {
    let room = MOST_STORED_CHARACTERS;
    return versions.slice(versions.findLastIndex(({ text }) => (room -= text.length) < 0) + 1);
  };
  useTreeEditor.setState({ past, future });
  saveStored(HISTORY_KEY, { past: latest(past), future: latest(future) }, 'sessionStorage');
}

/** Starts a new step to undo, unless the last change left off at `from`. Returns the matching way to change the link. */
function remember(kin: Kin, from: string | null, subject = from): typeof navigate {
  const { past, draft, subject: last } = useTreeEditor.getState();
  useTreeEditor.setState({ subject });
  if (from !== null && from === last && draft && continues(draft, useLink.getState())) return amend;
  setHistory({ past: [...past.slice(1 - MOST_VERSIONS), { ...currentVersion(), kin }], future: [] });
  return navigate;
}

/** Puts another tree in the editor, without the last one's settings. The one that was there stays among the recent trees, if it was the user's. */
export function openTree(
  tree: Partial<Version> & Pick<Version, 'text' | 'isOwn'>,
  also?: Partial<Link>,
): void {
  const { root } = useLink.getState();
  show({ root, branching: null, ...tree }, { go: remember('other tree', null), also, kin: 'other tree' });
}

/** Any change to this tree but typing. */
export function changeTree(
  change: Partial<Version>,
  also?: Partial<Link>,
  subject: string | null = null,
): void {
  const before = currentVersion();
  const isOwn = before.isOwn || (change.text ?? before.text) !== before.text;
  show({ ...before, ...change, isOwn }, { go: remember('same tree', subject), also, kin: 'same tree' });
}

/** Saves a change of the tree's settings with it. */
export function keepExtras(): void {
  const version = currentVersion();
  if (version.isOwn && !useTreeEditor.getState().isWaiting) hold(version, useLink.getState(), 'same tree');
}

/** A run of keys at one place is one step to undo. A paste, or typing over a selection, starts another. */
function rememberTyping(kin: Kin, { at, removed, inserted }: TextEdit): typeof navigate {
  if (inserted.length === 1)
    return remember(kin, removed === '' ? `typing at ${at}` : null, `typing at ${at + 1}`);
  return remember(kin, inserted === '' && removed.length === 1 ? 'deleting' : null);
}

export function typeTree(text: string, edit: TextEdit): void {
  const before = currentVersion();
  const kin = typesOver(edit.removed, before.text) ? 'other tree' : 'same tree';
  const extras = before.isExample && edit.removed === before.text ? undefined : before.extras;
  const version = { ...before, text, extras, isOwn: true, isExample: false };
  const go = rememberTyping(kin, edit);
  if (text.length < LONG_TEXT && !isFile(text)) return show(version, { go, kin });
  clearTimeout(pause);
  stopWaiting();
  pause = setTimeout(wait(version, { go, kin }), PAUSE_MS);
}

function travel(from: keyof History, to: keyof History): void {
  const editor = useTreeEditor.getState();
  const step = editor[from].at(-1);
  if (!step) return;
  const { kin } = step;
  setHistory({
    ...editor,
    [from]: editor[from].slice(0, -1),
    [to]: [...editor[to], { ...currentVersion(), kin }],
  });
  useTreeEditor.setState({ subject: null });
  show(step, { go: amend, kin });
}

export const undoTree = (): void => travel('past', 'future');
export const redoTree = (): void => travel('future', 'past');
