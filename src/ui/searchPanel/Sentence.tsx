import type { ReactElement } from 'react';
import type { SearchNode } from '../../figure/replay/searchTree.ts';
import { isNegamax } from '../../figure/replay/values.ts';
import type { Explanation } from '../../figure/words/explain.ts';

/** The sentence for the step or the selected node. A cut-off also points to where its bound came from. */
export function Sentence({
  explanation: { text, cause, question },
  onSelect,
}: {
  readonly explanation: Explanation;
  readonly onSelect: (node: SearchNode) => void;
}): ReactElement {
  const leaf = cause?.leaf;
  return (
    <p className="sentence" aria-live="polite">
      <span data-testid="explanation">{text}</span>{' '}
      {cause && (
        <span className="offstage note">
          Show{' '}
          <button type="button" className="link" onClick={() => onSelect(cause.ancestor)}>
            who set {isNegamax(cause.ancestor) ? 'the bound' : cause.ancestor.turn === 'MAX' ? 'α' : 'β'}
          </button>
          {leaf && (
            <>
              {' or '}
              <button type="button" className="link" onClick={() => onSelect(leaf)}>
                the {leaf.isLeaf ? 'leaf' : 'table hit'} it came from
              </button>
            </>
          )}
          .
        </span>
      )}
      {question && <strong className="question">{question}</strong>}
    </p>
  );
}
