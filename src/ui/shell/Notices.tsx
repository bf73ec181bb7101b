import { useEffect, type ReactElement } from 'react';
import { dismiss, useNotices, type Notice } from '../../state/notices.ts';
import { IconButton } from '../parts/Icon.tsx';

const NEWS_LASTS_MS = 3000;

function NoticeBar({ notice }: { readonly notice: Notice }): ReactElement {
  const { topic, text, tone, action } = notice;
  useEffect(() => {
    if (notice.tone === 'problem' || notice.action) return undefined;
    const timer = setTimeout(() => dismiss(notice.topic), NEWS_LASTS_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div
      className={tone === 'problem' ? 'notice problem' : 'notice news'}
      role={tone === 'problem' ? 'alert' : 'status'}
    >
      <p>{text}</p>
      {action && (
        <button type="button" onClick={() => action.run()}>
          {action.label}
        </button>
      )}
      <IconButton icon="close" label="Dismiss" className="quiet" onClick={() => dismiss(topic)} />
    </div>
  );
}

export function Notices(): ReactElement {
  const notices = useNotices((state) => state.notices);
  return (
    <section className="notices" aria-label="Messages">
      {notices.map((notice) => (
        <NoticeBar key={notice.topic} notice={notice} />
      ))}
    </section>
  );
}
