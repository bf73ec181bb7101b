import { useMemo, type ReactElement } from 'react';
import { counted } from '../../base/numbers.ts';
import { MOST_VARIANTS } from '../../lessons/exam/request.ts';
import { amend, useLink } from '../../state/link/store.ts';
import { Checkbox, Select, WholeNumber } from '../parts/fields.tsx';
import { InputProblem } from '../parts/InputProblem.tsx';
import { RootField } from '../parts/RootField.tsx';
import { ExamPages } from './ExamPages.tsx';
import { useExam } from './useExam.ts';

const CUTOFFS = [
  ['inclusive', 'α ≥ β'],
  ['strict', 'α > β'],
] as const;
const AUTO = 0;
const SIZES = [2, 3, 4, 5, 6];

interface SizeFieldProps {
  readonly label: string;
  readonly value: number | null;
  readonly onChange: (size: number | null) => void;
}

function SizeField({ label, value, onChange }: SizeFieldProps): ReactElement {
  const sizes = [...new Set([AUTO, ...SIZES, value ?? AUTO])];
  return (
    <Select
      label={label}
      value={value ?? AUTO}
      options={sizes.map((size) => [size, size === AUTO ? 'auto' : String(size)])}
      onChange={(size) => onChange(size === AUTO ? null : size)}
    />
  );
}

export function ExamSheets(): ReactElement {
  const { count, seed, branching, depth, root, cutoff, ties, repeats } = useLink();
  const request = useMemo(
    () => ({ count, seed, branching, depth, root, cutoff, ties, repeats }),
    [count, seed, branching, depth, root, cutoff, ties, repeats],
  );
  const { exam, error, found = 0 } = useExam(request);

  return (
    <>
      <div className="exam-form card stack" role="group" aria-label="What to make">
        <WholeNumber
          label="Variants"
          value={count}
          min={1}
          max={MOST_VARIANTS}
          onChange={(next) => amend({ count: next })}
        />
        <WholeNumber label="Seed" value={seed} onChange={(next) => amend({ seed: next })} />
        <SizeField label="Branching" value={branching} onChange={(next) => amend({ branching: next })} />
        <SizeField label="Depth" value={depth} onChange={(next) => amend({ depth: next })} />
        <RootField value={root} onChange={(next) => amend({ root: next })} />
        <Select
          label="Cut when"
          value={cutoff}
          options={CUTOFFS}
          onChange={(next) => amend({ cutoff: next })}
        />
        <Checkbox label="With a tie that matters" value={ties} onChange={(next) => amend({ ties: next })} />
        <Checkbox
          label="Allow repeats of where the cut-offs are"
          value={repeats}
          onChange={(next) => amend({ repeats: next })}
        />
        <p className="note">
          The same settings always give the same sheets, and their key. Choose a seed that students cannot
          guess.
        </p>
      </div>
      <section className="task card stack" aria-label="Exam sheets" aria-busy={!exam && !error}>
        <h2>Exam sheets</h2>
        <InputProblem error={error} />
        {exam && <ExamPages exam={exam} />}
        {!exam && !error && (
          <label className="field">
            Making {counted(count, 'variant')}… <progress value={found} max={count} />
          </label>
        )}
      </section>
    </>
  );
}
