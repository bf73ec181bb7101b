import type { ReactElement } from 'react';
import { LogChart, type Series } from './LogChart.tsx';
import type { Row } from './rows.ts';

export function NodesPerPly({
  rows,
  pointed,
}: {
  readonly rows: readonly Row[];
  readonly pointed: string | null;
}): ReactElement {
  const named = ['natural', 'most', rows.some(({ id }) => id === 'fewest') ? 'fewest' : 'tactical'];
  const series = rows.map(({ id, title: name, results }): Series => ({
    name,
    counts: results?.visitedByPly ?? [],
    style:
      id === (pointed ?? 'natural')
        ? 'strong'
        : id === 'minimax'
          ? 'guide'
          : named.includes(id)
            ? 'named'
            : 'faint',
  }));
  return (
    <>
      <LogChart
        series={series}
        firstX={0}
        xTitle="ply"
        description="Nodes visited in each ply, on a log scale. The CSV download has the same figures."
      />
      <p className="note">A log scale. Touch or point at a row of the table to pick out its line.</p>
    </>
  );
}
