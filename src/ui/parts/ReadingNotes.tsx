import type { ReactElement } from 'react';
import type { Reading } from '../../base/errors.ts';
import type { Note } from '../../formats/notation/notes.ts';

interface ReadingNotesProps {
  readonly notes: readonly Note[];
  readonly onReading?: (reading: Reading) => void;
}

/** What was skipped in a text, and each other reading of it, one click away. */
export function ReadingNotes({ notes, onReading }: ReadingNotesProps): ReactElement | null {
  if (notes.length === 0) return null;
  return (
    <ul className="reading-notes" aria-label="Notes on the text">
      {notes.map(({ text, offer, isMinor }, i) => (
        <li key={i} className={isMinor ? 'note' : 'to-check'}>
          {text}{' '}
          {offer && onReading && (
            <button type="button" className="link" onClick={() => onReading(offer)}>
              {offer.label}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
