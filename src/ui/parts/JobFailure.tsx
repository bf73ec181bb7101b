import type { ReactElement } from 'react';
import type { JobState } from './useJob.ts';

export function JobFailure({
  job,
}: {
  readonly job: Pick<JobState<unknown>, 'failure' | 'retry'>;
}): ReactElement | null {
  if (!job.failure) return null;
  return (
    <p className="problem" role="alert">
      {job.failure.message}{' '}
      {!job.failure.isBadInput && (
        <button type="button" className="link" onClick={job.retry}>
          Try again
        </button>
      )}
    </p>
  );
}
