import type { ReactElement } from 'react';
import { hashFor } from '../../state/link/hash.ts';

export function LearnView(): ReactElement {
  return (
    <p className="card">
      Watch a search in <a href={hashFor('play')}>Play</a>, or prune by hand in{' '}
      <a href={hashFor('practice')}>Practice</a>.
    </p>
  );
}
