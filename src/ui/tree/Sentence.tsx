import type { ReactElement } from 'react';
import { counted, showValue } from '../../figure/numbers.ts';
import { facesDecision, type Moment } from '../../figure/replay.ts';
import type { SearchNode } from '../../figure/searchTree.ts';
import { sideOf } from '../../search/game.ts';
import { usePlayback } from '../../state/playback.ts';
import type { Focus } from './focus.ts';

function questionAt({ node, step }: Moment): string {
  const parent = node.parent!;
  const { alpha, beta } = parent.windowAt(step);
  const left = counted(parent.children.length - node.place - 1, 'move');
  return `${sideOf(parent.isMax)} has α = ${showValue(alpha)}, β = ${showValue(beta)} and ${left} left. Cut, or go on?`;
}

/** The sentence for the step or the selected node. A cut-off also points to where its bound came from. */
export function Sentence({
  focus,
  onSelect,
}: {
  readonly focus: Focus;
  readonly onSelect: (node: SearchNode) => void;
}): ReactElement {
  const { moment, explanation } = focus;
  const { text, cause } = explanation;
  const leaf = cause?.leaf;
  const asking = usePlayback((playback) => playback.asking);
  return (
    <p className="sentence" aria-live="polite">
      <span data-testid="explanation">{text}</span>{' '}
      {cause && (
        <span className="offstage note">
          Show{' '}
          <button type="button" className="link" onClick={() => onSelect(cause.ancestor)}>
            who set {cause.ancestor.isMax ? 'α' : 'β'}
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
      {asking && moment && facesDecision(moment) && (
        <strong className="question">{questionAt(moment)}</strong>
      )}
    </p>
  );
}
