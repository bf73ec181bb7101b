import { useRef, useState, type DragEvent, type ReactElement, type ReactNode } from 'react';

interface OpenFileProps {
  readonly onFile: (file: File) => void;
  readonly accept?: string;
  readonly children: ReactNode;
}

export function OpenFileButton({ onFile, accept, children }: OpenFileProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // So that the same file can be opened again after it has been changed.
          target.value = '';
        }}
      />
    </>
  );
}

interface DropZoneProps {
  readonly onFile: (file: File) => void;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Takes a file dropped anywhere on its children. */
export function DropZone({ onFile, className = '', children }: DropZoneProps): ReactElement {
  const [isOver, setIsOver] = useState(false);
  function take(event: DragEvent, dropped: boolean): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    setIsOver(!dropped);
    if (dropped && event.dataTransfer.files[0]) onFile(event.dataTransfer.files[0]);
  }
  return (
    <div
      className={isOver ? `${className} dropping` : className}
      onDragOverCapture={(event) => take(event, false)}
      onDropCapture={(event) => take(event, true)}
      onDragLeave={() => setIsOver(false)}
    >
      {children}
    </div>
  );
}
