import { useState, type ReactElement } from 'react';
import type { Problem } from '../../solver/settings.ts';
import type { Link } from '../../state/link/keys.ts';
import { amend } from '../../state/link/store.ts';
import { reorderInLink } from '../tree/reorder.ts';
import { SearchPanel } from '../tree/SearchPanel.tsx';
import { useSearch } from '../tree/useSearch.ts';
import { YourOrder } from '../tree/YourOrder.tsx';

export function TryIt({ link, problem }: { readonly link: Link; readonly problem: Problem }): ReactElement {
  const search = useSearch(problem);
  // The link's own step is the race's clock.
  const [stepped, setStepped] = useState({ picture: search.picture, step: null as number | null });
  return (
    <SearchPanel
      title="Try it yourself"
      besideTitle={
        <span className="note">Drag a node sideways, or select it and press Shift with ← or →.</span>
      }
      search={search}
      cursor={{ ...link, step: stepped.picture === search.picture ? stepped.step : null }}
      onCursor={({ step, ...rest }) => {
        if (step !== undefined) setStepped({ picture: search.picture, step });
        amend(rest);
      }}
      onReorder={reorderInLink}
      nodeTools={() => <YourOrder search={search} />}
      hasKeys={false}
    />
  );
}
