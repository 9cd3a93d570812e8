import { eq } from 'drizzle-orm';
import { hasVerifiedEmail, lockAccount } from '#server/people/profiles/accounts.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { githubAccounts, solanaAccounts } from '../connections/tables.ts';

/** Counts only what this contest lets people sign in with. */
export async function canSignIn(
  tx: Db,
  { github, mail }: Services,
  userId: string,
): Promise<boolean> {
  const ways = [
    (await lockAccount(tx, userId)).address,
    await tx.$count(solanaAccounts, eq(solanaAccounts.userId, userId)),
    github.oauth && (await tx.$count(githubAccounts, eq(githubAccounts.userId, userId))),
    mail && (await hasVerifiedEmail(tx, userId)),
  ];
  return ways.some(Boolean);
}

/** Removals from one account take turns, and one that leaves no way in is rolled back. */
export function keepingAWayIn(
  services: Services,
  userId: string,
  what: 'wallet' | 'github' | 'solana' | 'email',
  remove: (tx: Db) => Promise<unknown>,
): Promise<void> {
  return services.db.transaction(async (tx) => {
    await lockAccount(tx, userId);
    await remove(tx);
    if (await canSignIn(tx, services, userId)) return;
    throw new ApiError(403, `only_way_in_${what}`);
  });
}
