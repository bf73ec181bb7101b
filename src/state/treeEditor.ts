// The link holds the last tree that could be read. This holds the text being typed, and the way back.
import { create } from 'zustand';
import { attempt } from '../search/errors.ts';
import { TEXTBOOK_TREE, treeOf } from '../solver/problem.ts';
import { loadDraft, saveDraft, type Draft } from './draft.ts';
import type { Link } from './link/keys.ts';
import { amend, navigate, NEW_POSITION, useLink } from './link/store.ts';

type Version = Pick<Draft, 'text' | 'root' | 'branching'>;

interface Editor {
  readonly draft: Draft | null;
  /** A long text is read only once the typing pauses. */
  readonly isWaiting: boolean;
  readonly isSaved: boolean;
  readonly past: readonly Version[];
  readonly future: readonly Version[];
  /** What the last change was to. A run of changes to the same thing is undone as one. */
  readonly subject: string | null;
}

export const useTreeEditor = create<Editor>(() => ({
  draft: null,
  isWaiting: false,
  isSaved: true,
  past: [],
  future: [],
  subject: null,
}));

const MOST_VERSIONS = 100;
const LONG_TEXT = 30_000;
const PAUSE_MS = 400;
let pause: ReturnType<typeof setTimeout> | undefined;

const goodText = (link: Link): string => link.position ?? TEXTBOOK_TREE;

/** The draft counts only while the link is still at the tree that it grew from. */
const continues = (draft: Draft | null, link: Link): draft is Draft =>
  draft?.good === goodText(link) && draft.branching === link.branching;

/** What stands in the editor. */
export function versionOf(link: Link, draft: Draft | null): Version {
  const { root, branching } = link;
  if (!continues(draft, link)) return { text: goodText(link), root, branching };
  return { text: draft.text, root, branching: draft.asked === undefined ? branching : draft.asked };
}

const currentVersion = (): Version => versionOf(useLink.getState(), useTreeEditor.getState().draft);

/** On coming to the editor: a link without a tree gets the draft. */
export function resumeDraft(): void {
  const draft = loadDraft();
  useTreeEditor.setState({ draft, isWaiting: false, subject: null });
  if (draft && useLink.getState().position === null && draft.good !== TEXTBOOK_TREE) {
    amend({ position: draft.good, root: draft.root, branching: draft.branching });
  }
  // A long text may have been left before its turn to be read.
  if (continues(draft, useLink.getState()) && draft.text !== draft.good) show(currentVersion(), {}, amend);
}

function keep({ text, branching: asked }: Version, isWaiting: boolean): void {
  const link = useLink.getState();
  const { root, branching } = link;
  const draft = {
    text,
    good: goodText(link),
    root,
    branching,
    asked: asked === branching ? undefined : asked,
  };
  useTreeEditor.setState({ draft, isWaiting, isSaved: saveDraft(draft) });
}

function show(version: Version, also: Partial<Link>, go: typeof navigate): void {
  const { text, root, branching } = version;
  clearTimeout(pause);
  if (attempt(() => treeOf({ position: text, branching })).value)
    go({ ...NEW_POSITION, position: text, root, branching, ...also });
  else amend({ root });
  keep(version, false);
}

/** Returns whether this change starts a new step to undo. */
function remember(subject: string | null): boolean {
  const editor = useTreeEditor.getState();
  if (subject !== null && subject === editor.subject && continues(editor.draft, useLink.getState()))
    return false;
  useTreeEditor.setState({
    past: [...editor.past.slice(1 - MOST_VERSIONS), currentVersion()],
    future: [],
    subject,
  });
  return true;
}

/** Any change but typing. `also` is what else changes in the link. */
export function changeTree(
  change: Partial<Version>,
  also: Partial<Link> = {},
  subject: string | null = null,
): void {
  const version = { ...currentVersion(), ...change };
  show(version, also, remember(subject) ? navigate : amend);
}

export function typeTree(text: string): void {
  if (text.length < LONG_TEXT) return changeTree({ text }, {}, 'text');
  const go = remember('text') ? navigate : amend;
  keep({ ...currentVersion(), text }, true);
  clearTimeout(pause);
  pause = setTimeout(() => useLink.getState().view === 'trees' && show(currentVersion(), {}, go), PAUSE_MS);
}

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  const editor = useTreeEditor.getState();
  const version = editor[from].at(-1);
  if (!version) return;
  useTreeEditor.setState({
    [from]: editor[from].slice(0, -1),
    [to]: [...editor[to], currentVersion()],
    subject: null,
  });
  show(version, {}, amend);
}

export const undoTree = (): void => travel('past', 'future');
export const redoTree = (): void => travel('future', 'past');
