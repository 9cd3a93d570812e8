import { t } from '#domain/language/t.ts';
import type { ChangeKind } from '../change-kind.ts';

/** Notifications up to an id were read: those of one group, or all of them. */
export interface ReadInbox {
  kind: 'readInbox';
  group?: string;
  upTo: number;
}

export const readMarkId = (group = 'all'): string => `readInbox:${group}`;

export const readInbox: ChangeKind<ReadInbox, 'readMark'> = {
  target: ({ group }) => readMarkId(group),
  parent: () => null,
  lane: ({ group }) => readMarkId(group),
  async send({ group, upTo }, { api, headers }) {
    const body = { group, up_to: upTo };
    const { viewer } = await api.call('POST /api/notifications/read', { body, headers });
    const id = readMarkId(group);
    return { viewer, entities: [{ kind: 'readMark', id, version: upTo, value: upTo }] };
  },
  ids: ({ group }) => [readMarkId(group)],
  overlay: { readMark: (held = 0, { upTo }) => Math.max(held, upTo) },
  undoing: () => null,
  describe: ({ group }) => [
    t('Mark as read'),
    group ? t('A notification') : t('All notifications'),
  ],
  refusal: null,
};
