import { randomBytes } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { tidyUsername } from '#domain/people/username.ts';
import { builders } from '#server/building/builders/tables.ts';
import { rememberTeamWallet } from '#server/building/projects/past-team.ts';
import { walletLock } from '#server/identity/connections/wallet-link.ts';
import { avatarPath } from '#server/people/avatars/routes.ts';
import { lockAccount } from '#server/people/profiles/accounts.ts';
import { users } from '#server/people/profiles/tables.ts';
import { holdIndexers } from '#server/platform/chain/checkpoints.ts';
import { notify } from '#server/platform/db/database.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { orderPoolSync } from '#server/points/staking/pool-sync.ts';
import { eraseActivity, eraseWritings } from '#server/feed/posts/erase-activity.ts';
import { eraseProjects } from '#server/building/projects/erase-projects.ts';
import { eraseUnusedRepos, reposOf } from '#server/building/repos/erase-repos.ts';
import { PERSONAL_DATA } from './personal-data.ts';

function requireConfirmed(username: string, confirmation: string): void {
  if (tidyUsername(confirmation) === username) return;
  throw refuseField('username', `Type your username, ${username}, to confirm.`);
}

export function deleteWritings(
  { db, clock }: Services,
  userId: string,
  confirmation: string,
): Promise<void> {
  return db.transaction(async (tx) => {
    requireConfirmed((await lockAccount(tx, userId)).username, confirmation);
    await eraseWritings(tx, userId, clock.now());
  });
}

/**
 * Leaves a nameless row. It keeps a wallet that has taken part, so that its pool can be unstaked
 * from, and so that the wallet finds its rewards already collected if it signs in again.
 */
export function deleteAccount(
  { db, clock, wallClock }: Services,
  userId: string,
  confirmation: string,
): Promise<void> {
  return db.transaction(async (tx) => {
    // An indexer writes the same listings in the chain's order, which could deadlock with this one.
    await holdIndexers(tx);
    const user = await lockAccount(tx, userId, 'update');
    requireConfirmed(user.username, confirmation);
    await eraseActivity(tx, userId, clock.now());
    const repoIds = await reposOf(tx, userId);
    await eraseProjects(tx, user, clock.now());
    if (user.address) await rememberTeamWallet(tx, userId, user.address);
    for (const column of PERSONAL_DATA.deleted) {
      await tx.delete(column.table).where(eq(column, userId));
    }
    await eraseUnusedRepos(tx, repoIds);

    const closed = await tx
      .update(builders)
      .set({ banned: true, hasLeft: true, weeklyScores: [], buildIndex: 0, activeScore: 0 })
      .where(eq(builders.userId, userId))
      .returning();
    if (closed.length > 0) await orderPoolSync(tx, wallClock.now());
    const hasTakenPart = user.address && (await walletLock(tx, userId, user.address));
    await tx
      .update(users)
      .set({
        address: hasTakenPart ? user.address : null,
        username: `deleted-${randomBytes(8).toString('hex')}`,
        nickname: 'Deleted account',
        avatar: avatarPath('deleted'),
        banner: null,
        shortIntro: '',
        location: '',
        searchText: '',
        followers: 0,
        following: 0,
        loginCount: 0,
        needsSetup: false,
        isDeleted: true,
        version: user.version + 1,
      })
      .where(eq(users.id, userId));
    await notify(tx, 'chain');
  });
}
