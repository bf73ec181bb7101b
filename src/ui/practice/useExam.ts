import { useEffect, useState } from 'react';
import { InputError } from '../../base/errors.ts';
import type { ExamRequest } from '../../lessons/exam/request.ts';
import { dealExam, type Exam } from '../../lessons/exam/variants.ts';
import { inSlices } from './inSlices.ts';

interface Dealing {
  /** The variants found so far. */
  readonly found?: number;
  readonly exam?: Exam;
  readonly error?: InputError;
}

/** Makes the exam while the page stays alive. What it gives always belongs to this request, which must be memoised. */
export function useExam(request: ExamRequest): Dealing {
  const [latest, setLatest] = useState<{ request: ExamRequest; dealing: Dealing } | null>(null);

  useEffect(() => {
    const controller = new AbortController();
    const show = (dealing: Dealing): void => setLatest({ request, dealing });
    inSlices(dealExam(request), (found) => show({ found }), controller.signal).then(
      (exam) => exam && show({ exam }),
      (thrown: unknown) => {
        if (!(thrown instanceof InputError)) throw thrown;
        show({ error: thrown });
      },
    );
    return () => controller.abort();
  }, [request]);

  return latest?.request === request ? latest.dealing : {};
}
