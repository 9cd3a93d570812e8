import { type SQL, sql } from 'drizzle-orm';
import { id as uuid } from '#domain/api/fields.ts';
import { tidyUsername } from '#domain/people/username.ts';
import { builders } from '#server/building/builders/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { formerUsernames, users } from './tables.ts';

export type UserRow = typeof users.$inferSelect;

/** Of a row of `users`. An earlier username finds its user too, and nothing finds a deleted one. */
export function isUser(idOrUsername: string): SQL {
  const username = tidyUsername(idOrUsername);
  const id = uuid.safeParse(idOrUsername).success
    ? idOrUsername
    : sql`coalesce(
        (select id from ${users} named where named.username = ${username}),
        (select user_id from ${formerUsernames} former where former.username = ${username})
      )`;
  return sql`(${users.id} = ${id} and not ${users.isDeleted})`;
}

/** Or a 404 that blames `field`. */
export async function findUser(db: Db, idOrUsername: string, field = 'id'): Promise<UserRow> {
  const [user] = await db.select().from(users).where(isUser(idOrUsername));
  if (!user) throw refuseField(field, 'unknown_user', 404);
  return user;
}

/** The users that these usernames lead to, each under the name that was asked for. */
export async function findNamed(
  db: Db,
  usernames: string[],
): Promise<{ id: string; username: string }[]> {
  const found = [];
  for (const username of usernames) {
    const [user] = await db.select({ id: users.id }).from(users).where(isUser(username));
    if (user) found.push({ ...user, username });
  }
  return found;
}

export const personColumns = {
  id: users.id,
  username: users.username,
  nickname: users.nickname,
  avatar: users.avatar,
  short_intro: users.shortIntro,
};

/** Whether lists of people name this row of `users`. */
export const isListed = sql`not (${users.isBanned} or ${users.isDeleted})`;

/** Of a row of `users`: its wallet's pool is that of a deleted account, and bears no name. */
export const hasLeft = sql`exists (
  select from ${builders} pool where pool.user_id = ${users.id} and pool.has_left
)`;
