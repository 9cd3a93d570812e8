import { GITHUB_PROBLEMS } from '#domain/refusals/requests.ts';
import { MINUTE } from '#domain/time.ts';
import { ApiError } from '../http/api-error.ts';

/** One repository's owner refuses the site, as by an IP allow list, SAML or a token policy. */
export class RepositoryBarred extends ApiError {
  constructor() {
    super(400, 'repo_barred');
  }
}

/** GitHub gave no answer about the thing asked for, so nothing may be concluded about it. */
export class GitHubUnavailable extends ApiError {
  readonly reason: keyof typeof GITHUB_PROBLEMS;
  /** The start of a sentence. */
  readonly problem: string;
  /** Milliseconds until it is worth asking again. */
  readonly wait: number;

  constructor(reason: keyof typeof GITHUB_PROBLEMS, wait = MINUTE) {
    const minutes = Math.ceil(wait / MINUTE);
    super(503, { code: `github_${reason}`, minutes });
    this.reason = reason;
    this.problem = GITHUB_PROBLEMS[reason];
    this.wait = wait;
  }
}
