export const SUBMISSION_ORDERS = [
  '-project_quality',
  '-rising',
  '-project_apr',
  'project_apr',
  '-created_at',
  '-total_stake',
  'total_stake',
] as const;

export type SubmissionOrder = (typeof SUBMISSION_ORDERS)[number];

export function defaultSubmissionOrder(stage: 'ongoing' | 'ended'): SubmissionOrder {
  return stage === 'ended' ? '-total_stake' : '-project_quality';
}
