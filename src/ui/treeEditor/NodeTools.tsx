import { useState, type ReactElement } from 'react';
import { attempt } from '../../base/errors.ts';
import { showValue } from '../../base/numbers.ts';
import { placeAsDrawn } from '../../figure/drawing/arrangement.ts';
import type { SearchNode } from '../../figure/replay/searchTree.ts';
import { readTree } from '../../formats/notation/readTree.ts';
import { subtreeAt, type Edit } from '../../games/editTree.ts';
import { isLeaf, type Tree } from '../../games/tree.ts';
import { useLink } from '../../state/link/store.ts';
import { currentVersion, type Version } from '../../state/treeEditor.ts';
import { IconButton } from '../parts/Icon.tsx';
import { movedTo } from '../searchPanel/reorder.ts';
import { editNode, reorderInText } from './editNode.ts';

/** A leaf's value may be written in any way that the text takes it. */
function readValue(text: string): number | null {
  const tree = attempt(() => readTree(text.replace(/^(\D*\d+),(\d{1,2})$/, '$1.$2')).tree).value;
  return tree && isLeaf(tree) ? tree.value : null;
}

interface Typing {
  readonly subject: string;
  readonly text: string;
  /** Each key edits the tree as it was before the first, so a half-typed name leaves no trace. */
  readonly from: Version;
  readonly problem?: string;
}

interface NodeToolsProps {
  readonly tree: Tree;
  readonly node: SearchNode;
  /** Whether the drawing is of the text in the editor. If not, an edit would have nowhere to go. */
  readonly isEditable: boolean;
}

/** Edits the selected node in the text, and the drawing follows. Every tool keeps its place, whatever is selected. */
export function NodeTools({ tree, node, isEditable }: NodeToolsProps): ReactElement {
  const [typing, setTyping] = useState<Typing | null>(null);
  const rearranged = useLink((link) => link.rearranged);
  const { path, parent, move } = node;
  const place = placeAsDrawn(node, rearranged);
  // For a moment after an edit, the drawing may still have a node that the tree has lost.
  const subtree = subtreeAt(tree, path);
  const leaf = subtree && isLeaf(subtree) ? subtree : undefined;
  const problem = isEditable ? typing?.problem : 'The drawing can be edited once the text reads as a tree.';

  function field(
    label: string,
    shown: string | undefined,
    editFor: (text: string) => Edit | null,
  ): ReactElement {
    const subject = `${label} of ${node.id}`;
    const own = typing?.subject === subject ? typing : null;
    function type(text: string): void {
      const [from, edit] = [own?.from ?? currentVersion(), editFor(text)];
      const refusal = edit
        ? editNode(path, edit, { node: path }, { from, subject })?.message
        : 'A value is a number, such as 4, −2.5 or inf.';
      setTyping({ subject, text, from, problem: refusal });
    }
    return (
      <label className="field">
        <span>{label}</span>
        <input
          value={own?.text ?? shown ?? ''}
          disabled={shown === undefined}
          aria-invalid={own?.problem !== undefined}
          onChange={({ target }) => type(target.value)}
          onBlur={() => setTyping(null)}
        />
      </label>
    );
  }

  function remove(): void {
    // A second click then takes a neighbour, and not the whole branch.
    const left = parent!.children.length - 1;
    const next = left > 0 ? [...parent!.path, Math.min(move, left - 1)] : parent!.path;
    if (subtree) editNode(parent!.path, { kind: 'remove', move }, { node: next });
  }

  // `aria-disabled`, since `disabled` would drop the focus as a node reaches the end of its row.
  const shiftButton = (side: 'left' | 'right', to: number): ReactElement => (
    <IconButton
      icon={side}
      label={`Move ${side}`}
      aria-disabled={!parent?.children[to]}
      onClick={() => parent?.children[to] && reorderInText(tree, node, movedTo(node, to, rearranged))}
    />
  );

  return (
    <fieldset className="node-tools row offstage" aria-label="Edit the selected node" disabled={!isEditable}>
      <b>Selected node</b>
      {field('Value', leaf && showValue(leaf.value), (text) => {
        const value = readValue(text);
        return value === null ? null : { kind: 'value', value };
      })}
      {field('Name', subtree && (subtree.name ?? ''), (name) => ({ kind: 'name', name }))}
      <button type="button" onClick={() => subtree && editNode(path, { kind: 'add' }, { node: path })}>
        Add a child
      </button>
      <button type="button" disabled={!parent} onClick={remove}>
        Remove
      </button>
      {shiftButton('left', place - 1)}
      {shiftButton('right', place + 1)}
      {problem && (
        <span className={isEditable ? 'refusal' : 'note'} role={isEditable ? 'alert' : undefined}>
          {problem}
        </span>
      )}
    </fieldset>
  );
}
