import { areSubmissionsClosed } from '#domain/contest/schedule.ts';
import { useContest } from './contest.ts';
import { useFromNow } from './use-now.ts';

/** It turns true at the deadline, also in a tab that was left open. */
export function useSubmissionsClosed(isLetInLate?: boolean): boolean {
  const { schedule } = useContest();
  return useFromNow((now) => !!schedule && areSubmissionsClosed(schedule, now, isLetInLate));
}
