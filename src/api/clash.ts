import { ApiError, fieldErrors } from './errors.ts';

interface Clash<Current> {
  /** Those that were changed elsewhere, and that the edit would have replaced. */
  fields: string[];
  /** What was edited, as the server has it now. */
  current: Current;
}

export function clashIn<Current>(error: unknown): Clash<Current> | undefined {
  if (!(error instanceof ApiError) || error.code !== 'changed_elsewhere') return undefined;
  return { fields: Object.keys(fieldErrors(error)), current: Object(error.body).current };
}
