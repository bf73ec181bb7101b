import { useState, type ReactElement } from 'react';
import type { Problem } from '../../library/settings.ts';
import type { Link } from '../../state/link/keys.ts';
import { amend } from '../../state/link/store.ts';
import { reorderInLink } from '../searchPanel/reorder.ts';
import { SearchPanel } from '../searchPanel/SearchPanel.tsx';
import { useSearch } from '../searchPanel/useSearch.ts';
import { YourOrder } from '../searchPanel/YourOrder.tsx';

export function TryIt({ link, problem }: { readonly link: Link; readonly problem: Problem }): ReactElement {
  const search = useSearch(problem);
  // The link's own step is the race's clock.
  const [stepped, setStepped] = useState({ recorded: search.recorded, step: null as number | null });
  return (
    <SearchPanel
      title="Try it yourself"
      besideTitle={
        <span className="note">Drag a node sideways, or select it and press Shift with ← or →.</span>
      }
      search={search}
      cursor={{ ...link, detail: true, step: stepped.recorded === search.recorded ? stepped.step : null }}
      onCursor={({ step, ...rest }) => {
        if (step !== undefined) setStepped({ recorded: search.recorded, step });
        amend(rest);
      }}
      onReorder={reorderInLink}
      nodeTools={() => <YourOrder search={search} />}
      hasKeys={false}
      isAlwaysClose
    />
  );
}
