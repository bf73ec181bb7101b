import { useId, type ReactElement, type ReactNode } from 'react';

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly isInvalid: boolean;
  readonly onChange: (text: string) => void;
  readonly besideLabel?: ReactNode;
  /** A button to stand beside it. */
  readonly children: ReactNode;
}

const MOST_ROWS = 6;

/** One line that grows, since trees and boards are often pasted as several. */
export function TextField({
  label,
  value,
  placeholder,
  isInvalid,
  onChange,
  besideLabel,
  children,
}: TextFieldProps): ReactElement {
  const id = useId();
  return (
    <div className="task-text">
      <div className="row">
        <label htmlFor={id} className="note">
          {label}
        </label>
        {besideLabel}
      </div>
      <textarea
        id={id}
        rows={value.split('\n', MOST_ROWS).length}
        spellCheck={false}
        autoCapitalize="off"
        value={value}
        placeholder={placeholder}
        aria-invalid={isInvalid}
        onChange={({ target }) => onChange(target.value)}
      />
      {children}
    </div>
  );
}
