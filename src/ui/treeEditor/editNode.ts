// From an edit on the drawing to the editor's text.
import { attempt, type InputError } from '../../base/errors.ts';
import { standsAsWritten } from '../../figure/drawing/arrangement.ts';
import type { SearchNode } from '../../figure/replay/searchTree.ts';
import { editText } from '../../formats/notation/editText.ts';
import { subtreeAt, type Edit } from '../../games/editTree.ts';
import { isLeaf, type Tree } from '../../games/tree.ts';
import type { Move } from '../../search/game.ts';
import type { Link } from '../../state/link/keys.ts';
import { useLink } from '../../state/link/store.ts';
import { notify } from '../../state/notices.ts';
import { changeTree, currentVersion, type Version } from '../../state/treeEditor.ts';

/** Keys typed into one field, which are undone as one. */
interface Run {
  readonly from: Version;
  readonly subject: string;
}

/** An edit that cannot be made leaves the text alone. A run's field shows why; otherwise a notice does. */
export function editNode(
  path: readonly Move[],
  edit: Edit,
  also: Partial<Link>,
  run?: Run,
): InputError | undefined {
  const { value, error } = attempt(() => editText(run?.from ?? currentVersion(), path, edit));
  // Leaving the step-through would close its panels, and move the tools from under the pointer.
  const { step } = useLink.getState();
  if (value) changeTree({ text: value.text, branching: value.branching }, { step, ...also }, run?.subject);
  else if (!run)
    notify({ topic: 'edit', tone: 'problem', text: `The tree was not changed. ${error.message}` });
  return error;
}

/** Writes the moves in this order. A drawing that follows the search then needs the natural ordering to show that. */
export function reorderInText(tree: Tree, moved: SearchNode, moves: readonly Move[]): void {
  const { path } = moved.parent!;
  const parent = subtreeAt(tree, path);
  if (!parent || isLeaf(parent) || parent.children.length !== moves.length) return;
  const keepsOrdering = standsAsWritten(moved.tree, useLink.getState().rearranged);
  editNode(
    path,
    { kind: 'reorder', moves },
    { ...(!keepsOrdering && { ordering: 'natural' }), node: [...path, moves.indexOf(moved.move)] },
  );
}
