import { and, eq, ne } from 'drizzle-orm';
import { MAX_FORMER_USERNAMES, tidyUsername, usernameProblem } from '#domain/people/username.ts';
import { type Db, lockUntilCommit, onlyRow } from '#server/platform/db/database.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { isUser } from './find-user.ts';
import { formerUsernames, users } from './tables.ts';

/** Whether anyone, or anyone but `userId`, has or had it. Nobody else can take it until `tx` ends. */
export async function isUsernameTaken(tx: Db, username: string, userId?: string): Promise<boolean> {
  await lockUntilCommit(tx, `username:${username}`);
  const other = userId ? ne(users.id, userId) : undefined;
  return (await tx.$count(users, and(isUser(username), other))) > 0;
}

/**
 * The username to store for what was typed, or a 400 that blames `username`. It reserves the one
 * that the user has now, so call it with their row locked, and only for another name.
 */
export async function claimUsername(tx: Db, typed: string, userId: string): Promise<string> {
  const username = tidyUsername(typed);
  const problem = usernameProblem(username);
  if (problem) throw refuseField('username', problem);
  if (await isUsernameTaken(tx, username, userId)) {
    throw refuseField('username', { code: 'username_taken', username });
  }

  await tx.delete(formerUsernames).where(eq(formerUsernames.username, username));
  const held = await tx.select().from(formerUsernames).where(eq(formerUsernames.userId, userId));
  if (held.length >= MAX_FORMER_USERNAMES) {
    const usernames = held.map((former) => former.username).sort();
    throw refuseField('username', { code: 'too_many_usernames', max: held.length, usernames });
  }
  const user = onlyRow(await tx.select().from(users).where(eq(users.id, userId)));
  await tx.insert(formerUsernames).values({ username: user.username, userId });
  return username;
}
