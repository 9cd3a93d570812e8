import { MINUTE } from '#domain/time.ts';
import { ApiError } from '../http/api-error.ts';

const PROBLEMS = {
  outage: 'GitHub is not answering',
  limit: 'GitHub is limiting this site’s requests',
  refusal: 'GitHub refused this site’s credentials',
};

/** GitHub gave no answer about the thing asked for, so nothing may be concluded about it. */
export class GitHubUnavailable extends ApiError {
  readonly reason: keyof typeof PROBLEMS;
  /** The start of a sentence. */
  readonly problem: string;
  /** Milliseconds until it is worth asking again. */
  readonly wait: number;

  constructor(reason: keyof typeof PROBLEMS, wait = MINUTE) {
    const minutes = Math.ceil(wait / MINUTE);
    const when = minutes > 1 ? `${minutes} minutes` : 'a minute';
    super(503, `${PROBLEMS[reason]}. Please try again in ${when}.`);
    this.reason = reason;
    this.problem = PROBLEMS[reason];
    this.wait = wait;
  }
}
