import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Engine, spawnWorker } from './engine/client.ts';
import { followAddress } from './state/link/store.ts';
import { notify } from './state/notices.ts';
import { keepOffline } from './state/offline.ts';
import { startTheme } from './state/theme.ts';
import './ui/theme.css';
import { EngineContext } from './ui/parts/useJob.ts';
import { App } from './ui/shell/App.tsx';

const engine = new Engine(spawnWorker, () => {
  notify({
    topic: 'engine',
    tone: 'problem',
    text: 'The engine stopped and was restarted. Your game is kept.',
  });
});

startTheme();
followAddress();
if (import.meta.env.PROD) void keepOffline();

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <EngineContext value={engine}>
      <App />
    </EngineContext>
  </StrictMode>,
);
