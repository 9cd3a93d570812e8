// Every kind of notification. One is stored as its kind and values, and put in words where it is shown.
import type { Mission, Notification } from '../api/types.ts';
import { MISSION_TITLES } from '../scoring/mission-texts.ts';
import { formatMoment, plural } from '../text/display.ts';
import { PAGE_PATHS, postPath, profilePath } from '../web/page-paths.ts';

/** `push` puts it in the inbox too. */
export const DELIVERIES = ['off', 'inbox', 'push'] as const;
export type Delivery = (typeof DELIVERIES)[number];

export const DAILY_PUSHES = { usual: 3, most: 20 };

/** Not taken from the API's type, which is made from this table. */
interface Shown<Values> {
  values: Values;
  count: number;
  actor: { username: string; nickname: string } | null;
  post: { id: string; username: string } | null;
}

interface Kind<Values> {
  /** In the settings. */
  label: string;
  /** Until a person chooses. */
  delivery: Delivery;
  /** Nobody else has it in their settings. */
  isForOrganisers?: true;
  text(shown: Shown<Values>): string;
  /** The screen that it opens. */
  path(shown: Shown<Values>): string;
}

const kind = <Values = Record<string, never>>(entry: Kind<NoInfer<Values>>): Kind<Values> => entry;

function who({ actor, count }: Shown<unknown>): string {
  const first = actor?.nickname ?? 'Someone';
  return count > 1 ? `${first} and ${plural(count - 1, 'other')}` : first;
}

const toPost = ({ post }: Shown<unknown>): string =>
  post ? postPath(post.username, post.id) : PAGE_PATHS.inbox;

const KINDS = {
  announced: kind({
    label: 'The organisers announced something',
    delivery: 'push',
    text: () => 'An announcement from the organisers',
    path: toPost,
  }),
  reported: kind({
    label: 'Something was reported',
    delivery: 'inbox',
    isForOrganisers: true,
    text: ({ count }) => `${plural(count, 'new report')} to look at`,
    path: () => `${PAGE_PATHS.console}/reports`,
  }),
  backed: kind<{ project?: string }>({
    label: 'Someone backed me or my project',
    delivery: 'push',
    text: (shown) => `${who(shown)} backed ${shown.values.project ?? 'you'}`,
    path: ({ values }) => (values.project ? PAGE_PATHS.buildCenter : PAGE_PATHS.dashboard),
  }),
  followed: kind({
    label: 'Someone followed me',
    delivery: 'inbox',
    text: (shown) => `${who(shown)} followed you`,
    path: ({ actor }) => (actor ? profilePath(actor.username) : PAGE_PATHS.inbox),
  }),
  commented: kind({
    label: 'Someone commented on my post',
    delivery: 'push',
    text: (shown) => `${who(shown)} commented on your post`,
    path: toPost,
  }),
  liked: kind({
    label: 'Someone liked my post',
    delivery: 'inbox',
    text: (shown) => `${who(shown)} liked your post`,
    path: toPost,
  }),
  shipped: kind({
    label: 'A builder I back or follow shipped',
    delivery: 'inbox',
    text: (shown) => `${who(shown)} shipped`,
    path: toPost,
  }),
  quiet: kind({
    label: 'A builder I back went quiet',
    delivery: 'push',
    text: (shown) => `${who(shown)}, whom you back, went quiet`,
    path: () => PAGE_PATHS.positions,
  }),
  mission: kind<{ name: Mission['mission']['name'] }>({
    label: 'A mission can be claimed',
    delivery: 'push',
    text: ({ values }) => `You can claim “${MISSION_TITLES[values.name]}”`,
    path: () => '/#milestones',
  }),
  faucet: kind({
    label: 'The faucet is ready again',
    delivery: 'inbox',
    text: () => 'The faucet is ready again',
    path: () => PAGE_PATHS.dashboard,
  }),
  rank: kind<{ board: 'scouts' | 'builders'; rank: number; of: number }>({
    label: 'My week’s rank',
    delivery: 'inbox',
    text: ({ values: { board, rank, of } }) =>
      `You finished the week at #${rank} of ${plural(of, board === 'scouts' ? 'scout' : 'builder')}`,
    path: ({ values: { board } }) => `${PAGE_PATHS.leaderboards}?board=${board}`,
  }),
  deadline: kind<{ of: 'contest' | 'claims'; at: number }>({
    label: 'A deadline is near',
    delivery: 'push',
    text: ({ values: { of, at } }) =>
      `${of === 'contest' ? 'The contest ends' : 'Mission claims close'} on ${formatMoment(at)}`,
    path: () => '/#milestones',
  }),
};

export type NotificationKind = keyof typeof KINDS;
export type ValuesOf<K extends NotificationKind> =
  (typeof KINDS)[K] extends Kind<infer Values> ? Values : never;

export const NOTIFICATION_KINDS = KINDS as unknown as Record<NotificationKind, Kind<unknown>>;
export const KIND_NAMES = Object.keys(KINDS) as NotificationKind[];

export type Choices = Partial<Record<NotificationKind, Delivery>>;

export function deliveryOf(name: NotificationKind, choices: Choices | null | undefined): Delivery {
  return choices?.[name] ?? KINDS[name].delivery;
}

export function inWords(shown: Notification): { text: string; quote: string; path: string } {
  const quote = (shown.comment ?? shown.post)?.excerpt ?? '';
  // A page that has not been updated may be sent a newer kind.
  const known: Kind<unknown> | undefined = NOTIFICATION_KINDS[shown.kind];
  const text = known?.text(shown) ?? 'Update the app to read this';
  return { text, quote, path: known?.path(shown) ?? PAGE_PATHS.inbox };
}

/** What a push carries. The device puts it in words. */
export interface PushMessage {
  notification: Notification;
  unread: number;
}
