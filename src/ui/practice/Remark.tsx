import type { ReactElement, ReactNode } from 'react';

interface RemarkProps {
  readonly tone: 'right' | 'wrong' | 'plain';
  readonly headline: string;
  readonly children?: ReactNode;
}

const SIGNS = { right: '✓ ', wrong: '✗ ', plain: '' };

/** What the app has to say about an answer. */
export function Remark({ tone, headline, children }: RemarkProps): ReactElement {
  return (
    <div className={`remark ${tone}`}>
      <h3>
        <span aria-hidden="true">{SIGNS[tone]}</span>
        {headline}
      </h3>
      {children}
    </div>
  );
}
