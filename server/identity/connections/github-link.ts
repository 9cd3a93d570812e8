import { eq } from 'drizzle-orm';
import { said } from '#domain/language/t.ts';
import { isBuilder } from '#server/contest/contests/is-builder.ts';
import { lockAccount } from '#server/people/profiles/accounts.ts';
import { type Db, lockUntilCommit } from '#server/platform/db/database.ts';
import type { Account } from '#server/platform/github/accounts.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { alertOwner } from '../emails/alerts.ts';
import { keepProof } from './place-requests.ts';
import type { ConnectionServices } from './services.ts';
import { githubAccounts } from './tables.ts';

export type GithubLink = typeof githubAccounts.$inferSelect;

export async function findGithubLink(db: Db, userId: string): Promise<GithubLink | undefined> {
  const [link] = await db.select().from(githubAccounts).where(eq(githubAccounts.userId, userId));
  return link;
}

/** Nobody else can link the account until `tx` ends. */
export async function findGithubOwner(tx: Db, githubId: number): Promise<string | undefined> {
  await lockUntilCommit(tx, `github-account:${githubId}`);
  const [link] = await tx
    .select()
    .from(githubAccounts)
    .where(eq(githubAccounts.githubId, githubId));
  return link?.userId;
}

/** Joining the whitelist locks the same row, so a link cannot change under it. */
async function lockLink(tx: Db, userId: string): Promise<GithubLink | undefined> {
  await lockAccount(tx, userId);
  const own = eq(githubAccounts.userId, userId);
  const [link] = await tx.select().from(githubAccounts).where(own).for('update');
  return link;
}

/** Takes the place of the user's earlier account, unless the whitelist has locked that. */
export async function linkGithub(
  tx: Db,
  userId: string,
  account: Account,
  {
    clock,
    wallClock,
    onGithubLinked,
  }: Pick<ConnectionServices, 'clock' | 'wallClock' | 'onGithubLinked'>,
): Promise<'linked' | 'taken' | 'other_account'> {
  const earlier = await lockLink(tx, userId);
  const isSame = earlier?.githubId === account.id;
  if (earlier && !isSame && (await isBuilder(tx, userId))) return 'other_account';
  const fromId = !isSame && (await findGithubOwner(tx, account.id));
  if (fromId) {
    const { id: githubId, login } = account;
    await keepProof(tx, { userId, fromId, githubId, login, provedAt: new Date(clock.now()) });
    return 'taken';
  }
  const link = {
    githubId: account.id,
    login: account.login,
    accountCreatedAt: new Date(account.created_at),
    linkedAt: isSame ? earlier.linkedAt : new Date(clock.now()),
  };
  await tx
    .insert(githubAccounts)
    .values({ userId, ...link })
    .onConflictDoUpdate({ target: githubAccounts.userId, set: link });
  await onGithubLinked(tx, userId);
  if (!isSame) {
    await alertOwner(
      tx,
      userId,
      earlier
        ? said('The GitHub account {name}, in place of {earlier}, was added to your account.', {
            name: account.login,
            earlier: earlier.login,
          })
        : said('The GitHub account {name} was added to your account.', { name: account.login }),
      wallClock.now(),
    );
  }
  return 'linked';
}

export async function moveGithubLink(tx: Db, fromId: string, userId: string): Promise<void> {
  await tx.update(githubAccounts).set({ userId }).where(eq(githubAccounts.userId, fromId));
}

export async function unlinkGithub(tx: Db, userId: string, wallNow: number): Promise<void> {
  const link = await lockLink(tx, userId);
  if (!link) return;
  if (await isBuilder(tx, userId)) throw new ApiError(403, 'github_locked');
  await tx.delete(githubAccounts).where(eq(githubAccounts.userId, userId));
  await alertOwner(
    tx,
    userId,
    said('The GitHub account {name} was removed from your account.', { name: link.login }),
    wallNow,
  );
}
