import { sql } from 'drizzle-orm';
import { bigint, boolean, index, integer, text, unique, uuid } from 'drizzle-orm/pg-core';
import type { PictureKind } from '#domain/people/profile.ts';
import { address, bytes, instant, schema } from '#server/platform/db/columns.ts';

export const users = schema.table(
  'users',
  {
    id: uuid().primaryKey().defaultRandom(),
    /** The order of arrival. */
    serial: bigint({ mode: 'number' }).generatedAlwaysAsIdentity().unique(),
    /** Null until a wallet is linked. */
    address: address().unique(),
    /** Always in lower case. */
    username: text().notNull().unique(),
    nickname: text().notNull(),
    avatar: text().notNull(),
    banner: text(),
    shortIntro: text().notNull().default(''),
    location: text().notNull().default(''),
    /** `searchTextOf` this row: write it whenever a name or the intro changes. */
    searchText: text().notNull(),
    followers: integer().notNull().default(0),
    following: integer().notNull().default(0),
    /** Rises with every change to the profile or to anyone's follow state for it. */
    version: integer().notNull().default(1),
    loginCount: integer().notNull().default(0),
    /** Set together with `builders.banned`. */
    isBanned: boolean().notNull().default(false),
    /** From prizes. */
    isExcluded: boolean().notNull().default(false),
    /** Its names were generated, and its owner has not been asked for others. */
    needsSetup: boolean().notNull().default(false),
    /** Nothing personal is left in the row. */
    isDeleted: boolean().notNull().default(false),
    /** Deleted, and a job has yet to erase its posts, comments, likes and follows. */
    isErasing: boolean().notNull().default(false),
    isDemo: boolean().notNull().default(false),
    createdAt: instant().notNull(),
  },
  (user) => [index('users_withheld').on(user.id).where(sql`is_banned or is_erasing`)],
);

/** A column that refers to a user. `PERSONAL_DATA` says what deleting the account does to it. */
export const userRef = (actions?: { onDelete: 'cascade' }) =>
  uuid().references(() => users.id, actions);

/** Each leads to its user, and nobody else can take it. */
export const formerUsernames = schema.table(
  'former_usernames',
  { username: text().primaryKey(), userId: userRef().notNull() },
  (former) => [index().on(former.userId)],
);

export const achievements = schema.table(
  'achievements',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    userId: userRef().notNull(),
    iconTag: text().notNull(),
    level: integer().notNull(),
    displayName: text().notNull(),
  },
  (achievement) => [
    index().on(achievement.userId),
    unique('achievements_once').on(achievement.userId, achievement.iconTag),
  ],
);

/** A new picture gets a new id, so that its address can be cached for good. */
export const pictures = schema.table(
  'profile_pictures',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: userRef({ onDelete: 'cascade' }).notNull(),
    kind: text().$type<PictureKind>().notNull(),
    webp: bytes().notNull(),
  },
  (picture) => [unique('profile_pictures_once').on(picture.userId, picture.kind)],
);

export const authorColumns = {
  id: users.id,
  username: users.username,
  nickname: users.nickname,
  avatar: users.avatar,
};
