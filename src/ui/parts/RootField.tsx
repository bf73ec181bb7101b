import type { ReactElement } from 'react';
import type { Side } from '../../search/game.ts';
import { Select } from './fields.tsx';

const SIDES = [
  ['MAX', '▲ MAX'],
  ['MIN', '▼ MIN'],
] as const;

export function RootField(props: {
  readonly value: Side;
  readonly onChange: (root: Side) => void;
}): ReactElement {
  return <Select label="Root" options={SIDES} {...props} />;
}
