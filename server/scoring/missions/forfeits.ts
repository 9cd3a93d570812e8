import { eq } from 'drizzle-orm';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { excludedGithubAccounts, missionClaims } from './tables.ts';

export async function isGithubExcluded(db: Db, githubId: number): Promise<boolean> {
  return (
    (await db.$count(excludedGithubAccounts, eq(excludedGithubAccounts.githubId, githubId))) > 0
  );
}

/** Gives the user's exclusion, or their readmission, to the GitHub accounts that they have used. */
export async function passOnExclusion(tx: Db, userId: string): Promise<void> {
  const [user] = await tx.select().from(users).where(eq(users.id, userId));
  if (!user?.isExcluded) {
    await tx.delete(excludedGithubAccounts).where(eq(excludedGithubAccounts.userId, userId));
    return;
  }
  const used = [
    ...(await tx.select().from(githubAccounts).where(eq(githubAccounts.userId, userId))),
    ...(await tx.select().from(missionClaims).where(eq(missionClaims.userId, userId))),
  ].flatMap(({ githubId }) => (githubId ? { githubId, userId } : []));
  if (used.length > 0) await tx.insert(excludedGithubAccounts).values(used).onConflictDoNothing();
}
