import { create } from 'zustand';

export interface Notice {
  /** A new notice replaces the last one on its topic. */
  readonly topic: string;
  readonly text: string;
  /** A problem stays until it is dismissed; good news fades. */
  readonly tone: 'problem' | 'news';
  readonly action?: { readonly label: string; run(): void };
}

export const useNotices = create<{ readonly notices: readonly Notice[] }>(() => ({ notices: [] }));

export function dismiss(topic: string): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.topic !== topic) }));
}

export function notify(notice: Notice): void {
  dismiss(notice.topic);
  useNotices.setState(({ notices }) => ({ notices: [...notices, notice] }));
}
