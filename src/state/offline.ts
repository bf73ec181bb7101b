import { notify } from './notices.ts';

const MS_BETWEEN_CHECKS = 60 * 60 * 1000;

/** Only the user's click reloads the page: they may be in the middle of a lecture. */
function offerReload(run: () => void): void {
  notify({
    topic: 'update',
    tone: 'news',
    text: 'A new version of Prunelab is ready.',
    action: { label: 'Reload', run },
  });
}

/**
 * Installs the service worker that keeps the site for offline use. A new deployment is downloaded whole
 * and then waits, until the user asks for it or has closed every tab of the old one.
 */
export async function keepOffline(): Promise<void> {
  let registration: ServiceWorkerRegistration;
  try {
    registration = await navigator.serviceWorker.register('./sw.js');
    await navigator.serviceWorker.ready;
  } catch {
    // Private windows and plain HTTP have no service workers. The app works without, while online.
    return;
  }

  function offer(next: ServiceWorker | null): void {
    if (!next || !registration.active) return;
    const activate = (): void => {
      next.addEventListener('statechange', () => next.state === 'activated' && location.reload());
      next.postMessage({ type: 'SKIP_WAITING' });
    };
    const onState = (): void => {
      if (next.state === 'installed') offerReload(activate);
      // Another tab asked for it.
      if (next.state === 'activated') offerReload(() => location.reload());
    };
    next.addEventListener('statechange', onState);
    onState();
  }

  offer(registration.waiting ?? registration.installing);
  registration.addEventListener('updatefound', () => offer(registration.installing));
  setInterval(() => void registration.update().catch(() => {}), MS_BETWEEN_CHECKS);
}
