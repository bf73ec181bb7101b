import { useMemo, useRef, useState, type ReactElement } from 'react';
import { printTree } from '../../formats/notation/printTree.ts';
import { hasFixedSides, swapSides } from '../../games/editTree.ts';
import { isLeaf, type Tree } from '../../games/tree.ts';
import { EXAMPLES } from '../../lessons/examples.ts';
import { attempt, type Place } from '../../search/errors.ts';
import type { Side } from '../../search/game.ts';
import { TEXTBOOK_TREE, treeOf } from '../../solver/problem.ts';
import { isKeyOf } from '../../solver/settings.ts';
import { hashFor } from '../../state/link/hash.ts';
import type { Link } from '../../state/link/keys.ts';
import {
  changeTree,
  redoTree,
  typeTree,
  undoTree,
  useTreeEditor,
  versionOf,
} from '../../state/treeEditor.ts';
import { Select } from '../parts/fields.tsx';
import { DropZone, OpenFileButton } from '../parts/files.tsx';
import { IconButton } from '../parts/Icon.tsx';
import { InputProblem } from '../parts/InputProblem.tsx';
import { RootField } from '../parts/RootField.tsx';
import { useTextFile } from '../parts/useTextFile.ts';
import { showHelp } from '../shell/Help.tsx';
import { BoardOffer } from './BoardOffer.tsx';
import { RandomTreeDialog } from './RandomTreeDialog.tsx';

const RANDOM = 'A random tree…';

function putCaretAt(area: HTMLTextAreaElement, { line, column }: Place): void {
  const offset = area.value
    .split('\n', line - 1)
    .reduce((sum, before) => sum + before.length + 1, column - 1);
  area.setSelectionRange(offset, offset + 1);
  area.focus();
}

/** The tree as text. `tree` is the last one that could be read. */
export function TreeEditor({ link, tree }: { readonly link: Link; readonly tree: Tree }): ReactElement {
  const { draft, isWaiting, isSaved, past, future } = useTreeEditor();
  const { position, root, cutoff, bounds, window } = link;
  const { text, branching } = versionOf(link, draft);
  const area = useRef<HTMLTextAreaElement>(null);
  const [asksRandom, setAsksRandom] = useState(false);
  const file = useTextFile(text, (opened) => changeTree({ text: opened, branching: null }));
  const read = useMemo(
    () => (isWaiting ? null : attempt(() => treeOf({ position: text, branching }))),
    [isWaiting, text, branching],
  );
  const { line, column } = read?.error ?? {};

  function chooseExample(name: string): void {
    if (name === RANDOM) setAsksRandom(true);
    else if (isKeyOf(EXAMPLES, name))
      changeTree(
        { text: EXAMPLES[name], root: 'MAX', branching: null },
        { ordering: 'natural', algorithm: 'alphabeta' },
      );
  }

  const chooseRoot = (side: Side): void =>
    changeTree(hasFixedSides(tree) ? { text: printTree(swapSides(tree)), root: side } : { root: side });

  return (
    <DropZone className="tree-editor stack offstage" onFile={file.open}>
      <div className="row">
        <Select
          label="Examples"
          hideLabel
          value="Examples"
          options={['Examples', ...Object.keys(EXAMPLES), RANDOM].map((name) => [name, name])}
          onChange={chooseExample}
        />
        <OpenFileButton onFile={file.open}>Open a file</OpenFileButton>
        <IconButton icon="undo" label="Undo" disabled={past.length === 0} onClick={undoTree} />
        <IconButton icon="redo" label="Redo" disabled={future.length === 0} onClick={redoTree} />
      </div>
      <textarea
        ref={area}
        aria-label="Tree text"
        aria-invalid={Boolean(read?.error)}
        placeholder="[[4, 7], [2, 9]]"
        rows={7}
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        value={text}
        onChange={({ target }) => typeTree(target.value)}
      />
      {read && <BoardOffer text={text} isTreeToo={!read.error} />}
      <InputProblem
        error={file.error ?? read?.error}
        onReading={(reading) =>
          changeTree({ text: reading.position ?? text, branching: reading.branching ?? null })
        }
      />
      <p className="note" role="status">
        {!read
          ? 'Reading…'
          : read.value
            ? `Read as ${read.value.readAs}. `
            : 'The drawing shows the last tree that could be read. '}
        {line && column && (
          <button type="button" className="link" onClick={() => putCaretAt(area.current!, { line, column })}>
            Go to the fault
          </button>
        )}{' '}
        {branching !== null && (
          <button type="button" className="link" onClick={() => changeTree({ branching: null })}>
            Forget the branching of {branching}
          </button>
        )}
        {read?.error?.code === 'syntax' && (
          <button type="button" className="link" onClick={showHelp}>
            How to write a tree
          </button>
        )}
        {!isSaved && ' This browser is not saving your draft, so keep a copy of the text.'}
      </p>
      <div className="row">
        <RootField value={(!isLeaf(tree) && tree.side) || root} onChange={chooseRoot} />
        <a
          href={hashFor('practice', {
            game: 'tree',
            position: position ?? TEXTBOOK_TREE,
            root,
            branching: link.branching,
            cutoff,
            bounds,
            window,
          })}
        >
          Practise on this tree
        </a>
      </div>
      {asksRandom && <RandomTreeDialog onClose={() => setAsksRandom(false)} />}
    </DropZone>
  );
}
