import { useEffect, useEffectEvent } from 'react';

const TYPING = 'textarea, select, [contenteditable], input:not([type=checkbox], [type=range])';

export const isTyping = (target: EventTarget | null): boolean =>
  target instanceof Element && target.closest(TYPING) !== null;

/** Whether the focused control has its own use for this key. */
function isTaken({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  // A clicker sends these, and a dropdown or a one-line field can do without them.
  if (key.startsWith('Page')) return target.closest('textarea, [contenteditable], dialog') !== null;
  if (isTyping(target) || target.closest('dialog')) return true;
  if (key === ' ') return target.matches('button, summary, [type=checkbox]');
  return key.startsWith('Arrow') && target.matches('[type=range], .scroller');
}

/** Keys that work anywhere on the page. Name them as `event.key` does, with `Shift+` before a named key. */
export function useKeys(actions: Readonly<Record<string, () => void>> | null): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
    const name =
      event.key.length === 1 ? event.key.toLowerCase() : `${event.shiftKey ? 'Shift+' : ''}${event.key}`;
    const action = actions?.[name];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
