import * as say from '../text/messages.ts';
import type { RateClass } from '../web/rate-limits.ts';
import { RATE_LIMITS } from '../web/rate-limits.ts';

interface Rated {
  rate: RateClass;
  seconds: number;
}

/** Each is the start of a sentence. */
export const GITHUB_PROBLEMS = {
  outage: 'GitHub is not answering',
  limit: 'GitHub is limiting this site’s requests',
  refusal: 'GitHub refused this site’s credentials',
};

const githubSays =
  (reason: keyof typeof GITHUB_PROBLEMS) =>
  ({ minutes }: { minutes: number }): string =>
    `${GITHUB_PROBLEMS[reason]}. Please try again in ${minutes > 1 ? `${minutes} minutes` : 'a minute'}.`;

function inWords(seconds: number): string {
  if (seconds > 90) return `${Math.ceil(seconds / 60)} minutes`;
  return seconds === 1 ? 'a second' : `${seconds} seconds`;
}

export const REQUESTS_REFUSALS = {
  bad_cursor: '{field} must come from a page of this list, in the same order.',
  bad_json: '{field} must be valid JSON.',
  banned: say.BANNED,
  body_too_large: '{field} must be at most {max} kB.',
  chain_unavailable: 'The chain is not answering just now. Please try again in a minute.',
  changed_elsewhere: '{field} was changed elsewhere after you read it.',
  cursor_out_of_range: '{field} is out of range.',
  database_not_ready: 'The database is not answering.',
  database_unavailable: 'The database is not answering just now. Please try again in a moment.',
  file_incomplete: '{field} did not arrive in full.',
  file_too_large: '{field} must be at most {max} MB.',
  github_limit: githubSays('limit'),
  github_outage: githubSays('outage'),
  github_refusal: githubSays('refusal'),
  metrics_off: 'Set METRICS_TOKEN to serve metrics.',
  metrics_token_required: 'Send METRICS_TOKEN as a bearer token.',
  nested_too_deeply: '{field} is nested too deeply.',
  network_rate_limited: ({ rate, seconds }: Rated) =>
    `Too many ${RATE_LIMITS[rate].what} from your network. Please try again in ${inWords(seconds)}.`,
  no_room_for_streams: 'The server has no room for more live updates just now.',
  no_such_route: 'The API has no {method} route at this path.',
  node_unavailable: 'The chain is not answering. Please try again shortly.',
  operator_away: 'The contest’s operator is away, so this cannot be done just now.',
  organisers_only: 'Only an organiser can do this.',
  rate_limited: ({ rate, seconds }: Rated) =>
    `Too many ${RATE_LIMITS[rate].what}. Please try again in ${inWords(seconds)}.`,
  server_error: 'Something went wrong on the server. Please try again.',
  sign_in_required: 'Please sign in first.',
  starting: 'Buildstake is starting.',
  stopping: 'This server is stopping.',
  too_far_ahead: '{field} would put the demo over {years} years ahead.',
  too_many_streams: 'Too many pages on your network are open for live updates.',
  wrong_chain: '{field} must be {chain_id}.',
} as const;
