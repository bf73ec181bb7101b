import { lazy, type ReactElement } from 'react';
import { create } from 'zustand';
import { useLink } from '../../state/link/store.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { useKeys } from '../parts/useKeys.ts';
import { startPresenting, stopPresenting } from './Presentation.tsx';

const HelpText = lazy(async () => ({ default: (await import('./HelpText.tsx')).HelpText }));

const useHelpIsOpen = create<boolean>(() => false);

export const showHelp = (): void => useHelpIsOpen.setState(true, true);

export function Help(): ReactElement | null {
  const isOpen = useHelpIsOpen();
  const present = useLink((link) => link.present);
  useKeys({ '?': showHelp, p: present ? stopPresenting : startPresenting });
  if (!isOpen) return null;
  const close = (): void => useHelpIsOpen.setState(false, true);
  return (
    <Dialog title="Help and keys" wide onClose={close}>
      <HelpText onLeave={close} />
    </Dialog>
  );
}
