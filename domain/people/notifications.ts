// Every kind of notification. One is stored as its kind and values, and put in words where it is shown.
import type { Mission, Notification } from '../api/types.ts';
import { MISSION_TITLES } from '../scoring/mission-texts.ts';
import { formatMoment, plural } from '../text/display.ts';
import { PAGE_PATHS, postPath, profilePath, projectPath } from '../web/page-paths.ts';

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

/** What follows the name of whoever did it, around the project's title. */
const TEAM_EVENTS = {
  joined: (title: string) => `joined the team of ${title}`,
  declined: (title: string) => `declined to join the team of ${title}`,
  left: (title: string) => `left the team of ${title}`,
  removed: (title: string) => `took you off the team of ${title}`,
  handed: (title: string) => `made you the owner of ${title}`,
  listed: (title: string) => `lists you on the team of ${title}. You can now edit it, or leave`,
};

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
  invited: kind<{ name: string; title: string }>({
    label: 'I am invited to a team',
    delivery: 'push',
    text: (shown) => `${who(shown)} invited you to the team of ${shown.values.title}`,
    path: ({ values }) => projectPath(values.name),
  }),
  team: kind<{ event: keyof typeof TEAM_EVENTS; name: string; title: string }>({
    label: 'My team changed',
    delivery: 'inbox',
    text: (shown) => `${who(shown)} ${TEAM_EVENTS[shown.values.event](shown.values.title)}`,
    path: ({ values }) => projectPath(values.name),
  }),
  unfinished: kind<{ at: number }>({
    label: 'My submission is unfinished',
    delivery: 'push',
    text: ({ values }) =>
      `Submissions close on ${formatMoment(values.at)}, and yours is not finished`,
    path: () => PAGE_PATHS.buildCenter,
  }),
  mission: kind<{ name: Mission['mission']['name'] }>({
    label: 'A mission can be claimed',
    delivery: 'push',
    text: ({ values }) => `You can claim “${MISSION_TITLES[values.name]}”`,
    path: () => '/#milestones',
  }),
  split: kind<{ name: string }>({
    label: 'My team’s split of awards changed',
    delivery: 'inbox',
    text: (shown) => `${who(shown)} changed how your team splits its awards`,
    path: ({ values }) => projectPath(values.name),
  }),
  awarded: kind<{ award: string }>({
    label: 'I won an award',
    delivery: 'push',
    text: ({ values }) => `You won “${values.award}”`,
    path: () => PAGE_PATHS.winners,
  }),
  winners: kind({
    label: 'The winners are announced',
    delivery: 'push',
    text: () => 'The winners are announced',
    path: () => PAGE_PATHS.winners,
  }),
  reviewed: kind<{ name: string }>({
    label: 'The judges left comments for my team',
    delivery: 'inbox',
    text: () => 'The judges left comments for your team',
    path: ({ values }) => projectPath(values.name),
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
  /** The organiser's name for the app, and its icon, if they have set them. */
  from?: string;
  icon?: string;
}
