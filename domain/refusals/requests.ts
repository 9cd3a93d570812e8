import { currentCatalogue, said, t } from '../language/t.ts';
import * as say from '../text/messages.ts';
import type { RateClass } from '../web/rate-limits.ts';
import { RATE_LIMITS } from '../web/rate-limits.ts';

interface Rated {
  rate: RateClass;
  seconds: number;
}

/** Each is the start of a sentence. */
export const GITHUB_PROBLEMS = {
  outage: said('GitHub is not answering'),
  limit: said('GitHub is limiting this site’s requests'),
  refusal: said('GitHub refused this site’s credentials'),
};

const githubSays =
  (reason: keyof typeof GITHUB_PROBLEMS) =>
  ({ minutes }: { minutes: number }): string =>
    `${GITHUB_PROBLEMS[reason]}${t('.', {}, 'end of a sentence')} ${inMinutes(minutes)}`;

const inMinutes = (minutes: number): string =>
  t('Please try again in {minutes, plural, one {a minute} other {# minutes}}.', {
    minutes: Math.max(1, minutes),
  });

function tryAgain(seconds: number): string {
  if (seconds > 90) return inMinutes(Math.ceil(seconds / 60));
  return t('Please try again in {seconds, plural, one {a second} other {# seconds}}.', { seconds });
}

/** Other languages do not name the kind, as that would be a sentence made of pieces. */
const isEnglish = (): boolean => currentCatalogue().language === 'en';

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
  disk_full: 'The server’s disk is full, so nothing can be saved just now. Please try again later.',
  file_incomplete: '{field} did not arrive in full.',
  file_too_large: '{field} must be at most {max} MB.',
  github_limit: githubSays('limit'),
  github_outage: githubSays('outage'),
  github_refusal: githubSays('refusal'),
  metrics_off: 'Set METRICS_TOKEN to serve metrics.',
  metrics_token_required: 'Send METRICS_TOKEN as a bearer token.',
  nested_too_deeply: '{field} is nested too deeply.',
  network_rate_limited: ({ rate, seconds }: Rated) =>
    `${isEnglish() ? `Too many ${RATE_LIMITS[rate].what} from your network.` : t('Too many requests from your network.')} ${tryAgain(seconds)}`,
  no_room_for_images: 'The server’s disk has no room for images just now. Please try again later.',
  no_room_for_streams: 'The server has no room for more live updates just now.',
  no_such_route: 'The API has no {method} route at this path.',
  node_unavailable: 'The chain is not answering. Please try again shortly.',
  operator_away: 'The contest’s operator is away, so this cannot be done just now.',
  organisers_only: 'Only an organiser can do this.',
  rate_limited: ({ rate, seconds }: Rated) =>
    `${isEnglish() ? `Too many ${RATE_LIMITS[rate].what}.` : t('Too many requests.')} ${tryAgain(seconds)}`,
  server_busy: 'The server has too much of this to do just now. Please try again in a moment.',
  server_error: 'Something went wrong on the server. Please try again.',
  sign_in_required: 'Please sign in first.',
  starting: 'Buildstake is starting.',
  stopping: 'This server is stopping.',
  too_far_ahead: '{field} would put the demo over {years} years ahead.',
  too_many_streams: 'Too many pages on your network are open for live updates.',
  wrong_chain: '{field} must be {chain_id}.',
} as const;
