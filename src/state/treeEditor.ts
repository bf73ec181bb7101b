// The link holds the last tree that could be read. This holds the text being typed, and the way back.
import { create } from 'zustand';
import { attempt } from '../base/errors.ts';
import { TEXTBOOK_TREE, treeOf } from '../library/games.ts';
import { changeBetween, fingerprint, goodText, isDraft, type Draft } from './draft.ts';
import { fitsInLink, hashFor, writeHash } from './link/hash.ts';
import type { Link } from './link/keys.ts';
import { amend, navigate, NEW_POSITION, useLink } from './link/store.ts';
import { useNotices } from './notices.ts';
import { recentTrees, TreeKeeper } from './recentTrees.ts';
import { isRecord, loadStored, saveStored } from './storage.ts';

export interface Version extends Pick<Draft, 'text' | 'root' | 'branching'> {
  /** An example or a linked tree becomes the user's own, and one of the recent trees, once its text is changed. */
  readonly isOwn: boolean;
}

interface History {
  readonly past: readonly Version[];
  readonly future: readonly Version[];
}

interface Editor extends History {
  readonly draft: (Draft & Version) | null;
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
const LONG_TEXT = 30_000;
const PAUSE_MS = 400;

const isText = (value: unknown): value is string => typeof value === 'string';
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

const linkedText = (link: Link): string => link.position ?? TEXTBOOK_TREE;

/** The draft counts only while the link is still at the tree that it grew from. */
const continues = (draft: Draft, link: Link): boolean =>
  goodText(draft) === linkedText(link) && draft.branching === link.branching;

/** What stands in the editor. */
export function versionOf(link: Link, draft: Editor['draft']): Version {
  const { root, branching } = link;
  if (!draft || !continues(draft, link)) return { text: linkedText(link), root, branching, isOwn: false };
  const { text, asked = branching, isOwn } = draft;
  return { text, root, branching: asked, isOwn };
}

export const currentVersion = (): Version => versionOf(useLink.getState(), useTreeEditor.getState().draft);

/** The link with its tree spelled out, as the sender has it in the editor, whether or not that reads. */
export function withTreeInFull(link: Link): Link {
  if (link.view !== 'trees') return link;
  const { text, branching } = versionOf(link, useTreeEditor.getState().draft);
  const isDrawn = text === linkedText(link) && branching === link.branching;
  return { ...link, ...(!isDrawn && NEW_POSITION), position: text, branching };
}

/** Any other link without a tree is about the textbook tree, as is one whose own tree could not be opened. */
function asksForLatestTree(link: Link): boolean {
  const { cutoff, bounds, window } = link;
  const isFaulty = useNotices.getState().notices.some(({ topic }) => topic === 'link');
  return !isFaulty && writeHash(link) === hashFor('trees', { cutoff, bounds, window });
}

/** On coming to the editor: finds the tree that this tab was at, or else the latest one. */
export function resumeDraft(): void {
  const trees = recentTrees();
  const { draft: held } = useTreeEditor.getState();
  const name = held ? fingerprint(held.text) : loadStored(DRAFT_KEY, isText, 'sessionStorage');
  let draft = trees.find(({ text }) => fingerprint(text) === name);
  if (asksForLatestTree(useLink.getState())) {
    draft ??= trees.at(0);
    if (draft) amend({ position: goodText(draft), root: draft.root, branching: draft.branching });
  }
  useTreeEditor.setState({ isWaiting: false, subject: null });
  if (!draft || !continues(draft, useLink.getState())) return;
  useTreeEditor.setState({ draft: { ...draft, isOwn: true } });
  // A long text may have been left before its turn to be read.
  const version = currentVersion();
  if (draft.good === undefined) hold(version, useLink.getState());
  else show(version, { go: amend });
}

interface Showing {
  readonly go: typeof navigate;
  /** What else changes in the link. */
  readonly also?: Partial<Link>;
  /** How the version relates to the last one, where their texts are not left to tell. */
  readonly kin?: 'same tree' | 'other tree';
}

/** Makes `version` the draft, beside the tree that `link` draws. */
function hold({ text, branching: asked, isOwn }: Version, link: Link, kin?: Showing['kin']): void {
  const { root, branching } = link;
  const good = linkedText(link);
  const draft = {
    text,
    good: good === text ? undefined : good,
    root,
    branching,
    asked: asked === branching ? undefined : asked,
    isOwn,
  };
  const before = kin !== 'other tree' && currentVersion().isOwn ? useTreeEditor.getState().draft : null;
  useTreeEditor.setState({ draft, isSaved: !isOwn || keeper.keep(before, draft, kin === 'same tree') });
  saveStored(DRAFT_KEY, fingerprint(text), 'sessionStorage');
}

function show(version: Version, { go, also, kin }: Showing): void {
  const { text, root, branching } = version;
  const link = useLink.getState();
  const reads = attempt(() => treeOf({ position: text, branching })).value !== undefined;
  const change = reads ? { ...NEW_POSITION, position: text, root, branching, ...also } : { root };
  clearTimeout(pause);
  hold(version, { ...link, ...change }, kin);
  useTreeEditor.setState({ isWaiting: false });
  // Back could not return to an earlier state of a tree that the address only names.
  (reads && (fitsInLink(link) || kin === 'other tree') ? go : amend)(change);
}

function setHistory({ past, future }: History): void {
  const latest = (versions: readonly Version[]): Version[] => {
    let room = MOST_STORED_CHARACTERS;
    return versions.slice(versions.findLastIndex(({ text }) => (room -= text.length) < 0) + 1);
  };
  useTreeEditor.setState({ past, future });
  saveStored(HISTORY_KEY, { past: latest(past), future: latest(future) }, 'sessionStorage');
}

/** Starts a new step to undo, unless the last change left off at `from`. Returns the matching way to change the link. */
function remember(from: string | null, subject = from): typeof navigate {
  const { past, draft, subject: last } = useTreeEditor.getState();
  useTreeEditor.setState({ subject });
  if (from !== null && from === last && draft && continues(draft, useLink.getState())) return amend;
  setHistory({ past: [...past.slice(1 - MOST_VERSIONS), currentVersion()], future: [] });
  return navigate;
}

/** Puts another tree in the editor. The one that was there stays among the recent trees, if it was the user's. */
export function openTree(
  tree: Partial<Version> & Pick<Version, 'text' | 'isOwn'>,
  also?: Partial<Link>,
): void {
  const { root } = useLink.getState();
  show({ root, branching: null, ...tree }, { go: remember(null), also, kin: 'other tree' });
}

/** Any change to this tree but typing. */
export function changeTree(
  change: Partial<Version>,
  also?: Partial<Link>,
  subject: string | null = null,
): void {
  const before = currentVersion();
  const isOwn = before.isOwn || (change.text ?? before.text) !== before.text;
  show({ ...before, ...change, isOwn }, { go: remember(subject), also, kin: 'same tree' });
}

/** A run of keys at one place is one step to undo. A paste, or typing over a selection, starts another. */
function rememberTyping(before: string, after: string): typeof navigate {
  const { at, removed, inserted } = changeBetween(before, after);
  if (inserted.length === 1) return remember(removed === 0 ? `typing at ${at}` : null, `typing at ${at + 1}`);
  return remember(inserted === '' && removed === 1 ? 'deleting' : null);
}

export function typeTree(text: string): void {
  const before = currentVersion();
  const version = { ...before, text, isOwn: true };
  const go = rememberTyping(before.text, text);
  if (text.length < LONG_TEXT) return show(version, { go });
  hold(version, useLink.getState());
  useTreeEditor.setState({ isWaiting: true });
  clearTimeout(pause);
  pause = setTimeout(() => {
    const isStillThere = useLink.getState().view === 'trees' && currentVersion().text === text;
    if (isStillThere) show(currentVersion(), { go });
    else useTreeEditor.setState({ isWaiting: false });
  }, PAUSE_MS);
}

function travel(from: keyof History, to: keyof History): void {
  const editor = useTreeEditor.getState();
  const version = editor[from].at(-1);
  if (!version) return;
  setHistory({ ...editor, [from]: editor[from].slice(0, -1), [to]: [...editor[to], currentVersion()] });
  useTreeEditor.setState({ subject: null });
  show(version, { go: amend });
}

export const undoTree = (): void => travel('past', 'future');
export const redoTree = (): void => travel('future', 'past');
