import { eq } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { readAccount } from '#server/platform/github/accounts.ts';
import type { Reader } from '#server/platform/github/reader.ts';
import { githubAccounts } from './tables.ts';

/** What a linked account is called now: its old name may be someone else's. Undefined if it is gone. */
export async function currentLogin(
  db: Db,
  github: Reader,
  { githubId, login }: { githubId: number; login: string },
): Promise<string | undefined> {
  const account = await readAccount(github, githubId);
  if (account && account.login !== login) {
    const linked = eq(githubAccounts.githubId, githubId);
    await db.update(githubAccounts).set({ login: account.login }).where(linked);
  }
  return account?.login;
}
