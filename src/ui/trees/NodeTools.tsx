import { useState, type ReactElement } from 'react';
import { showValue } from '../../figure/numbers.ts';
import type { SearchNode } from '../../figure/searchTree.ts';
import { printTree } from '../../formats/notation/printTree.ts';
import { readTree } from '../../formats/notation/readTree.ts';
import {
  addChild,
  editedAt,
  removeChild,
  rename,
  reorderChildren,
  setValue,
  subtreeAt,
  type Edit,
} from '../../games/editTree.ts';
import { isLeaf, type Tree } from '../../games/tree.ts';
import { attempt } from '../../search/errors.ts';
import type { Move } from '../../search/game.ts';
import type { Link } from '../../state/link/keys.ts';
import { changeTree } from '../../state/treeEditor.ts';
import { IconButton } from '../parts/Icon.tsx';
import { movedTo } from '../tree/reorder.ts';

function apply(tree: Tree, path: readonly Move[], edit: Edit, also: Partial<Link>, subject?: string): void {
  changeTree({ text: printTree(editedAt(tree, path, edit)), branching: null }, also, subject);
}

/** The text's order is the natural one, so that is the ordering to show after changing it. */
export function reorderInText(tree: Tree, moved: SearchNode, moves: readonly Move[]): void {
  const { path } = moved.parent!;
  const parent = subtreeAt(tree, path);
  if (!parent || isLeaf(parent) || parent.children.length !== moves.length) return;
  apply(tree, path, reorderChildren(moves), {
    ordering: 'natural',
    node: [...path, moves.indexOf(moved.move)],
  });
}

/** A leaf's value may be written in any way that the text takes it. */
function readValue(text: string): number | null {
  const tree = attempt(() => readTree(text.replace(/^(\D*\d+),(\d{1,2})$/, '$1.$2')).tree).value;
  return tree && isLeaf(tree) ? tree.value : null;
}

/** Edits the selected node. Each edit rewrites the text, and the drawing follows from that. */
export function NodeTools({
  tree,
  node,
}: {
  readonly tree: Tree;
  readonly node: SearchNode;
}): ReactElement | null {
  const [typed, setTyped] = useState<string | null>(null);
  const { path, parent, place } = node;
  const subtree = subtreeAt(tree, path);
  if (!subtree) return null;
  const isInvalid = typed !== null && readValue(typed) === null;

  function typeValue(text: string): void {
    setTyped(text);
    const value = readValue(text);
    if (value !== null) apply(tree, path, setValue(value), { node: path }, `value ${node.id}`);
  }

  const add = (): void =>
    apply(tree, path, addChild, { node: isLeaf(subtree) ? path : [...path, subtree.children.length] });
  const shift = (by: number): void => reorderInText(tree, node, movedTo(node, place + by));

  return (
    <div className="node-tools row offstage" role="group" aria-label="Edit the selected node">
      <b>Selected {isLeaf(subtree) ? 'leaf' : 'node'}</b>
      {isLeaf(subtree) && (
        <label className="field">
          <span>Value</span>
          <input
            value={typed ?? showValue(subtree.value)}
            aria-invalid={isInvalid}
            onChange={({ target }) => typeValue(target.value)}
            onBlur={() => setTyped(null)}
          />
        </label>
      )}
      <label className="field">
        <span>Name</span>
        <input
          value={subtree.name ?? ''}
          onChange={({ target }) =>
            apply(tree, path, rename(target.value), { node: path }, `name ${node.id}`)
          }
        />
      </label>
      <button type="button" onClick={add}>
        Add a child
      </button>
      <button
        type="button"
        disabled={!parent}
        onClick={() => apply(tree, parent!.path, removeChild(node.move), { node: parent!.path })}
      >
        Remove
      </button>
      <IconButton icon="left" label="Move left" disabled={!parent || place === 0} onClick={() => shift(-1)} />
      <IconButton
        icon="right"
        label="Move right"
        disabled={!parent || place === parent.children.length - 1}
        onClick={() => shift(1)}
      />
      {isInvalid && <span role="alert">A value is a number, such as 4, −2.5 or inf.</span>}
    </div>
  );
}
