import type { ReactElement } from 'react';
import type { InputError, Reading } from '../../base/errors.ts';

interface InputProblemProps {
  readonly error: InputError | undefined;
  readonly onReading?: (reading: Reading) => void;
}

/** What is wrong with a text. If it can mean two things, asks which. */
export function InputProblem({ error, onReading }: InputProblemProps): ReactElement | null {
  if (!error) return null;
  return (
    <div className="problem stack" role="alert">
      <p>{error.message}</p>
      {onReading && error.readings.length > 0 && (
        <div className="row">
          {error.readings.map((reading) => (
            <button key={reading.label} type="button" onClick={() => onReading(reading)}>
              {reading.label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
