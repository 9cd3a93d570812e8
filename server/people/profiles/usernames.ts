import { and, eq, ne } from 'drizzle-orm';
import { tidyUsername, usernameProblem } from '#domain/people/username.ts';
import { type Db, lockUntilCommit } from '#server/platform/db/database.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { users } from './tables.ts';

/**
 * The username to store for what was typed, or a 400 that blames `username`. Nobody else can claim
 * it until `tx` ends. `userId` may already hold it.
 */
export async function claimUsername(tx: Db, typed: string, userId?: string): Promise<string> {
  const username = tidyUsername(typed);
  const problem = usernameProblem(username);
  if (problem) throw refuseField('username', problem);
  await lockUntilCommit(tx, `username:${username}`);
  const other = and(eq(users.username, username), userId ? ne(users.id, userId) : undefined);
  if ((await tx.$count(users, other)) > 0)
    throw refuseField('username', { code: 'username_taken', username });
  return username;
}
