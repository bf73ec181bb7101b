import { useLayoutEffect, useMemo, type ReactElement } from 'react';
import { attempt } from '../../search/errors.ts';
import { treeOf } from '../../solver/problem.ts';
import { settingsOf } from '../../state/link/problem.ts';
import { amend, changeSearch, useLink } from '../../state/link/store.ts';
import { resumeDraft } from '../../state/treeEditor.ts';
import { Boundary } from '../parts/Boundary.tsx';
import { InputProblem } from '../parts/InputProblem.tsx';
import { OrderingChart } from '../parts/OrderingChart.tsx';
import { SearchOptions } from '../parts/SearchOptions.tsx';
import { SearchPanel } from '../tree/SearchPanel.tsx';
import { useSearch } from '../tree/useSearch.ts';
import { BestCase } from './BestCase.tsx';
import { NodeTools, reorderInText } from './NodeTools.tsx';
import { TreeEditor } from './TreeEditor.tsx';
import './trees.css';

export function TreesView(): ReactElement {
  const link = useLink();
  const { position, branching, embed } = link;
  // A frame on a course page shows the lecturer's tree, never the visitor's draft.
  useLayoutEffect(() => (embed === null ? resumeDraft() : undefined), [embed]);

  // Only a link can bring a tree that does not read. The editor then shows why, beside the usual first tree.
  const read = useMemo(() => attempt(() => treeOf({ position, branching })), [position, branching]);
  const settings = settingsOf(read.error ? { ...link, position: null, branching: null, order: '' } : link);
  const tree = read.value?.tree ?? treeOf(settings).tree;
  const problem = { settings, moves: [] };
  const search = useSearch(problem);

  const chart = (
    <Boundary name="The chart" resetOn={link}>
      <OrderingChart problem={problem} onPick={changeSearch} />
    </Boundary>
  );
  if (embed !== null && read.error) return <InputProblem error={read.error} />;
  if (embed === 'chart') return <div className="card">{chart}</div>;

  return (
    <div className="workbench">
      {embed === null && (
        <div className="side card stack">
          <TreeEditor link={link} tree={tree} />
          {chart}
          <BestCase tree={tree} results={link.step === null ? search.output.results : undefined} />
          <SearchOptions />
        </div>
      )}
      <SearchPanel
        title={read.error ? 'An example tree' : position === null ? 'A textbook tree' : 'Your tree'}
        search={search}
        cursor={link}
        onCursor={amend}
        onReorder={embed === null ? (moved, moves) => reorderInText(tree, moved, moves) : undefined}
        nodeTools={(node) =>
          embed === null && link.step === null && <NodeTools key={node.id} tree={tree} node={node} />
        }
      />
    </div>
  );
}
