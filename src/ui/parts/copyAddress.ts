import { notify } from '../../state/notices.ts';

/** Puts this site's address with `hash` on the clipboard, or shows it where the browser forbids that. */
export function copyAddress(hash: string): void {
  const address = location.href.split('#')[0] + hash;
  // Without HTTPS there is no clipboard at all, which throws rather than rejects.
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(address))
    .then(
      () => notify({ topic: 'copy', tone: 'news', text: 'Link copied.' }),
      () =>
        notify({
          topic: 'copy',
          tone: 'problem',
          text: `The browser would not copy the link. Here it is: ${address}`,
        }),
    );
}
