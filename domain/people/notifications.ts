// Every kind of notification. One is stored as its kind and values, and put in words where it is shown.

import type { Mission, Notification } from '../api/types.ts';
import { activityTitle } from '../feed/activity-words.ts';
import { named } from '../language/named.ts';
import { t } from '../language/t.ts';
import { missionTitle } from '../scoring/mission-texts.ts';
import { formatMoment } from '../text/display.ts';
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
  const first = actor?.nickname ?? t('Someone');
  return count > 1
    ? t('{first} and {count, plural, one {# other} other {# others}}', { first, count: count - 1 })
    : first;
}

/** `count` is for languages whose verbs agree with it. */
const doers = (shown: Shown<unknown>): { who: string; count: number } => ({
  who: who(shown),
  count: shown.count,
});

const toPost = ({ post }: Shown<unknown>): string =>
  post ? postPath(post.username, post.id) : PAGE_PATHS.inbox;

const TEAM_EVENTS = {
  joined: (who: string, title: string) => t('{who} joined the team of {title}', { who, title }),
  declined: (who: string, title: string) =>
    t('{who} declined to join the team of {title}', { who, title }),
  left: (who: string, title: string) => t('{who} left the team of {title}', { who, title }),
  removed: (who: string, title: string) =>
    t('{who} took you off the team of {title}', { who, title }),
  handed: (who: string, title: string) => t('{who} made you the owner of {title}', { who, title }),
  listed: (who: string, title: string) =>
    t('{who} lists you on the team of {title}. You can now edit it, or leave', { who, title }),
};

const KINDS = {
  announced: kind({
    label: t('The organisers announced something'),
    delivery: 'push',
    text: () => t('An announcement from the organisers'),
    path: toPost,
  }),
  reported: kind({
    label: t('Something was reported'),
    delivery: 'inbox',
    isForOrganisers: true,
    text: ({ count }) =>
      t('{count, plural, one {# new report} other {# new reports}} to look at', { count }),
    path: () => `${PAGE_PATHS.console}/reports`,
  }),
  backed: kind<{ project?: string }>({
    label: t('Someone backed me or my project'),
    delivery: 'push',
    text: (shown) =>
      shown.values.project
        ? t('{who} backed {project}', { ...doers(shown), project: shown.values.project })
        : t('{who} backed you', doers(shown)),
    path: ({ values }) => (values.project ? PAGE_PATHS.buildCenter : PAGE_PATHS.dashboard),
  }),
  followed: kind({
    label: t('Someone followed me'),
    delivery: 'inbox',
    text: (shown) => t('{who} followed you', doers(shown)),
    path: ({ actor }) => (actor ? profilePath(actor.username) : PAGE_PATHS.inbox),
  }),
  commented: kind({
    label: t('Someone commented on my post'),
    delivery: 'push',
    text: (shown) => t('{who} commented on your post', doers(shown)),
    path: toPost,
  }),
  liked: kind({
    label: t('Someone liked my post'),
    delivery: 'inbox',
    text: (shown) => t('{who} liked your post', doers(shown)),
    path: toPost,
  }),
  shipped: kind({
    label: t('A builder I back or follow shipped'),
    delivery: 'inbox',
    text: (shown) => t('{who} shipped', doers(shown)),
    path: toPost,
  }),
  quiet: kind({
    label: t('A builder I back went quiet'),
    delivery: 'push',
    text: (shown) => t('{who}, whom you back, went quiet', doers(shown)),
    path: () => PAGE_PATHS.positions,
  }),
  invited: kind<{ name: string; title: string }>({
    label: t('I am invited to a team'),
    delivery: 'push',
    text: (shown) =>
      t('{who} invited you to the team of {title}', { ...doers(shown), title: shown.values.title }),
    path: ({ values }) => projectPath(values.name),
  }),
  team: kind<{ event: keyof typeof TEAM_EVENTS; name: string; title: string }>({
    label: t('My team changed'),
    delivery: 'inbox',
    text: (shown) => TEAM_EVENTS[shown.values.event](who(shown), shown.values.title),
    path: ({ values }) => projectPath(values.name),
  }),
  unfinished: kind<{ at: number }>({
    label: t('My submission is unfinished'),
    delivery: 'push',
    text: ({ values }) =>
      t('Submissions close on {time}, and yours is not finished', {
        time: formatMoment(values.at),
      }),
    path: () => PAGE_PATHS.buildCenter,
  }),
  mission: kind<{ name: Mission['mission']['name'] }>({
    label: t('A mission can be claimed'),
    delivery: 'push',
    text: ({ values }) => t('You can claim “{mission}”', { mission: missionTitle(values.name) }),
    path: () => '/#milestones',
  }),
  split: kind<{ name: string }>({
    label: t('My team’s split of awards changed'),
    delivery: 'inbox',
    text: (shown) => t('{who} changed how your team splits its awards', doers(shown)),
    path: ({ values }) => projectPath(values.name),
  }),
  awarded: kind<{ award: string }>({
    label: t('I won an award'),
    delivery: 'push',
    text: ({ values }) => t('You won “{award}”', { award: named(values.award) }),
    path: () => PAGE_PATHS.winners,
  }),
  winners: kind({
    label: t('The winners are announced'),
    delivery: 'push',
    text: () => t('The winners are announced'),
    path: () => PAGE_PATHS.winners,
  }),
  reviewed: kind<{ name: string }>({
    label: t('The judges left comments for my team'),
    delivery: 'inbox',
    text: () => t('The judges left comments for your team'),
    path: ({ values }) => projectPath(values.name),
  }),
  faucet: kind({
    label: t('The faucet is ready again'),
    delivery: 'inbox',
    text: () => t('The faucet is ready again'),
    path: () => PAGE_PATHS.dashboard,
  }),
  rank: kind<{ board: 'scouts' | 'builders'; rank: number; of: number }>({
    label: t('My week’s rank'),
    delivery: 'inbox',
    text: ({ values: { board, rank, of } }) =>
      board === 'scouts'
        ? t('You finished the week at #{rank} of {of, plural, one {# scout} other {# scouts}}', {
            rank,
            of,
          })
        : t(
            'You finished the week at #{rank} of {of, plural, one {# builder} other {# builders}}',
            { rank, of },
          ),
    path: ({ values: { board } }) => `${PAGE_PATHS.leaderboards}?board=${board}`,
  }),
  deadline: kind<{ of: 'contest' | 'claims'; at: number }>({
    label: t('A deadline is near'),
    delivery: 'push',
    text: ({ values: { of, at } }) =>
      of === 'contest'
        ? t('The contest ends on {time}', { time: formatMoment(at) })
        : t('Mission claims close on {time}', { time: formatMoment(at) }),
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
  const excerpt = (shown.comment ?? shown.post)?.excerpt ?? '';
  const quote = shown.kind === 'shipped' ? activityTitle(excerpt) : excerpt;
  // A page that has not been updated may be sent a newer kind.
  const known: Kind<unknown> | undefined = NOTIFICATION_KINDS[shown.kind];
  const text = known?.text(shown) ?? t('Update the app to read this');
  return { text, quote, path: known?.path(shown) ?? PAGE_PATHS.inbox };
}

/** What a push carries. The device puts it in words. */
export interface PushMessage {
  notification: Notification;
  unread: number;
  /** Its reader's, unless that is English. */
  language?: string;
  /** The organiser's name for the app, and its icon, if they have set them. */
  from?: string;
  icon?: string;
}
