import { useEffect, useLayoutEffect, type ReactElement } from 'react';
import { amend } from '../../state/link/store.ts';
import { setAsking, usePlayback } from '../../state/playback.ts';
import { IconButton } from '../parts/Icon.tsx';
import { useKeys } from '../parts/useKeys.ts';
import './presentation.css';

export function startPresenting(): void {
  amend({ present: true });
  // Where full screen is refused or missing, as on an iPhone, the large type still helps.
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
}

export function stopPresenting(): void {
  amend({ present: false });
  setAsking(false);
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

/** Stands in for the header while presenting. */
export function Presentation(): ReactElement {
  const asking = usePlayback((playback) => playback.asking);
  useKeys({ Escape: stopPresenting, a: () => setAsking(!asking) });

  useLayoutEffect(() => {
    document.documentElement.classList.add('presenting');
    return () => document.documentElement.classList.remove('presenting');
  }, []);

  useEffect(() => {
    // In full screen the browser keeps Escape for itself.
    const onChange = (): void => {
      if (!document.fullscreenElement) stopPresenting();
    };
    document.addEventListener('fullscreenchange', onChange);
    return () => document.removeEventListener('fullscreenchange', onChange);
  }, []);

  return (
    <header className="presentation-bar row">
      <button type="button" aria-pressed={asking} onClick={() => setAsking(!asking)}>
        Ask the class
      </button>
      <IconButton icon="close" label="Stop presenting" onClick={stopPresenting} />
    </header>
  );
}
