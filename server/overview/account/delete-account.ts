import { randomBytes } from 'node:crypto';
import { tidyUsername } from '#domain/people/username.ts';
import { updateBuilder } from '#server/building/builders/whitelist.ts';
import { eraseBuildingRows } from '#server/building/personal-rows.ts';
import { eraseProjects } from '#server/building/projects/erase-projects.ts';
import { rememberTeamWallet } from '#server/building/projects/past-team.ts';
import { eraseUnusedRepos, reposOf } from '#server/building/repos/erase-repos.ts';
import { detachPosts } from '#server/feed/posts/post-row.ts';
import { walletLock } from '#server/identity/connections/wallet-link.ts';
import { eraseIdentityRows } from '#server/identity/personal-rows.ts';
import { erasePeopleRows } from '#server/people/personal-rows.ts';
import { lockAccount, NAMELESS, reviseUser } from '#server/people/profiles/accounts.ts';
import { holdIndexers } from '#server/platform/chain/checkpoints.ts';
import { notify } from '#server/platform/db/database.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import type { Services } from '#server/platform/services.ts';
import { orderPoolSync } from '#server/points/staking/pool-sync.ts';
import { eraseSplits } from '#server/scoring/awards/split.ts';
import { eraseIndexes } from '#server/scoring/build-index/erase-indexes.ts';
import { eraseJudge } from '#server/scoring/judging/seat.ts';
import { eraseOwnReports } from '../reports/write-reports.ts';
import { eraseDetails } from './details.ts';
import { ACTIVITY, ERASE_JOB, eraseInSteps, WRITINGS } from './erase-job.ts';

function requireConfirmed(username: string, confirmation: string): void {
  if (tidyUsername(confirmation) === username) return;
  throw refuseField('username', { code: 'confirm_username', username });
}

export async function deleteWritings(
  services: Services,
  userId: string,
  confirmation: string,
): Promise<void> {
  requireConfirmed((await lockAccount(services.db, userId)).username, confirmation);
  await eraseInSteps(services, userId, WRITINGS);
}

/** All of it is out of sight at once. What the first steps leave, a job erases. */
export async function deleteAccount(
  services: Services,
  userId: string,
  confirmation: string,
): Promise<void> {
  await closeAccount(services, userId, confirmation);
  // The account is gone whether or not these work: the job repeats them, and reports a failure.
  await eraseInSteps(services, userId, ACTIVITY, 1).catch(() => {});
}

/**
 * Leaves a nameless row. It keeps a wallet that has taken part, so that its pool can be unstaked
 * from, and so that the wallet's next account finds its rewards already collected.
 */
function closeAccount(
  { db, clock, wallClock }: Services,
  userId: string,
  confirmation: string,
): Promise<void> {
  return db.transaction(async (tx) => {
    // An indexer writes the same listings in the chain's order, which could deadlock with this one.
    await holdIndexers(tx);
    const user = await lockAccount(tx, userId, 'update');
    requireConfirmed(user.username, confirmation);
    const repoIds = await reposOf(tx, userId);
    await eraseJudge(tx, userId);
    await eraseProjects(tx, user, clock.now(), detachPosts);
    if (user.address) await rememberTeamWallet(tx, userId, user.address);
    await eraseIdentityRows(tx, userId);
    await eraseDetails(tx, userId);
    await eraseOwnReports(tx, userId);
    await erasePeopleRows(tx, userId);
    await eraseBuildingRows(tx, userId);
    await eraseSplits(tx, userId);
    await eraseIndexes(tx, userId);
    await eraseUnusedRepos(tx, repoIds);

    const closed = { banned: true, hasLeft: true, weeklyScores: [], buildIndex: 0, activeScore: 0 };
    if (await updateBuilder(tx, userId, closed)) await orderPoolSync(tx, wallClock.now());
    const hasTakenPart = user.address && (await walletLock(tx, userId, user.address));
    await reviseUser(tx, userId, {
      address: hasTakenPart ? user.address : null,
      ...NAMELESS,
      username: `deleted-${randomBytes(8).toString('hex')}`,
      banner: null,
      shortIntro: '',
      location: '',
      searchText: '',
      followers: 0,
      following: 0,
      loginCount: 0,
      needsSetup: false,
      isDeleted: true,
      isErasing: true,
    });
    await enqueue(tx, ERASE_JOB, { userId }, wallClock.now());
    await notify(tx, 'chain');
  });
}
