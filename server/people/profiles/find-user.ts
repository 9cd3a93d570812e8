import { eq, type SQL, sql } from 'drizzle-orm';
import { id as uuid } from '#domain/api/fields.ts';
import { tidyUsername } from '#domain/people/username.ts';
import type { Db } from '#server/platform/db/database.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { users } from './tables.ts';

export type UserRow = typeof users.$inferSelect;

export function isUser(idOrUsername: string): SQL {
  return uuid.safeParse(idOrUsername).success
    ? eq(users.id, idOrUsername)
    : eq(users.username, tidyUsername(idOrUsername));
}

/** Or a 404 that blames `field`. */
export async function findUser(db: Db, idOrUsername: string, field = 'id'): Promise<UserRow> {
  const [user] = await db.select().from(users).where(isUser(idOrUsername));
  if (!user) throw refuseField(field, 'unknown_user', 404);
  return user;
}

export const personColumns = {
  username: users.username,
  nickname: users.nickname,
  avatar: users.avatar,
  short_intro: users.shortIntro,
};

/** Whether lists of people name this row of `users`. */
export const isListed = sql`not (${users.isBanned} or ${users.isDeleted})`;
