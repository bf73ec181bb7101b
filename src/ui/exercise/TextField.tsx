import { useId, type ReactElement, type ReactNode } from 'react';

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly isInvalid: boolean;
  readonly onChange: (text: string) => void;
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
  children,
}: TextFieldProps): ReactElement {
  const id = useId();
  return (
    <div className="task-text">
      <label htmlFor={id} className="note">
        {label}
      </label>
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
