import { sql } from 'drizzle-orm';
import { bigint, boolean, index, integer, jsonb, text, unique, uuid } from 'drizzle-orm/pg-core';
import type { Notification } from '#domain/api/types.ts';
import type { Language } from '#domain/language/languages.ts';
import { type Choices, DAILY_PUSHES, type NotificationKind } from '#domain/people/notifications.ts';
import { logins } from '#server/identity/passport/tables.ts';
import { epochMs, schema } from '#server/platform/db/columns.ts';
import { userRef } from '../profiles/tables.ts';

/**
 * A row for each cause. It holds nobody's name or words: those are joined when it is read, and it
 * shows only while its actor, post and comment do.
 */
export const notifications = schema.table(
  'notifications',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    userId: userRef().notNull(),
    kind: text().$type<NotificationKind>().notNull(),
    /** Names the cause, among those of its kind. */
    cause: text().notNull(),
    /** Rows of one group show as one while they are unread, and if they were read together. */
    group: text().notNull(),
    actorId: userRef(),
    postId: uuid(),
    commentId: uuid(),
    /** A reorg of this block withdraws it. */
    block: bigint({ mode: 'number' }),
    values: jsonb().$type<Notification['values']>().notNull(),
    at: epochMs().notNull(),
    /** The `up_to` of the request that read it. */
    readWith: bigint({ mode: 'number' }),
    /** Its cause was undone. The row stays, so that doing it again is no news. */
    isWithdrawn: boolean().notNull().default(false),
    pushedAt: epochMs(),
  },
  (row) => [
    unique('notifications_once').on(row.userId, row.kind, row.cause),
    index().on(row.actorId),
    index().on(row.block).where(sql`block is not null`),
  ],
);

/** The causes that a crowd has been told of, or is being told. */
export const broadcasts = schema.table('broadcasts', { cause: text().primaryKey() });

export const notificationSettings = schema.table('notification_settings', {
  userId: userRef().notNull().primaryKey(),
  choices: jsonb().$type<Choices>().notNull().default({}),
  dailyPushes: integer().notNull().default(DAILY_PUSHES.usual),
  /** The week in which the summary was last sent, or was asked for. Null if it is not wanted. */
  mailedWeek: epochMs(),
  /** As chosen in the menu, and else as their browser last showed the page. */
  language: text().$type<Language>(),
  browserLanguage: text().$type<Language>(),
  /** All that it can do is stop the summary. */
  mailToken: uuid().notNull().unique().defaultRandom(),
});

/** One ends with the login that made it. */
export const pushSubscriptions = schema.table('push_subscriptions', {
  tokenHash: text()
    .primaryKey()
    .references(() => logins.tokenHash, { onDelete: 'cascade' }),
  endpoint: text().notNull().unique(),
  p256dh: text().notNull(),
  auth: text().notNull(),
});
