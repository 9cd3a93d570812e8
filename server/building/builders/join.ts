import { eq } from 'drizzle-orm';
import { type ContestRow, requireOngoing } from '#server/contest/contests/contest-row.ts';
import { isBuilder, readJoining } from '#server/contest/contests/is-builder.ts';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import { holdWallet, walletOf } from '#server/identity/passport/own-wallet.ts';
import { requireInvited } from '#server/people/community/membership.ts';
import type { CatchUp } from '#server/platform/chain/indexer.ts';
import { askChain } from '#server/platform/chain/outage.ts';
import { notify } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { initialRewardId, orderReward } from '#server/points/payouts/order.ts';
import { orderPoolSync } from '#server/points/staking/pool-sync.ts';
import { builderSubject, readAttestations } from '../onboarding/attestations.ts';
import { addBuilders } from './whitelist.ts';

/** Joining is final, and joining again changes nothing. */
export async function join(
  { db, clock, wallClock }: Services,
  catchUp: CatchUp,
  contest: ContestRow,
  viewer: Viewer,
): Promise<void> {
  const userId = viewer.id;
  const address = walletOf(viewer);
  const joining = await readJoining(db, userId);
  if (joining === 'joined') return;
  if (joining === 'left') throw new ApiError(403, 'left_contest');
  requireOngoing(contest, clock.now());
  await requireInvited(db, contest, userId);
  // A claim that was mined a moment ago counts.
  if (!(await readAttestations(db, address)).builder) await askChain(catchUp());

  await db.transaction(async (tx) => {
    await holdWallet(tx, viewer);
    // This lock makes a second join, or an attempt to unlink the account, wait for the outcome.
    const [github] = await tx
      .select()
      .from(githubAccounts)
      .where(eq(githubAccounts.userId, userId))
      .for('update');
    if (await isBuilder(tx, userId)) return;
    const { builder: attestation } = await readAttestations(tx, address);
    if (!attestation) throw new ApiError(403, 'needs_attestation');
    if (!github || attestation.subject !== builderSubject(github.githubId)) {
      throw new ApiError(403, 'github_changed');
    }

    await addBuilders(tx, [{ userId, address, weeklyScores: [], joinedAt: new Date(clock.now()) }]);
    await orderPoolSync(tx, wallClock.now());
    if (contest.initialReward > 0n) {
      const id = initialRewardId(address);
      await orderReward(
        tx,
        { id, recipient: address, amount: contest.initialReward },
        wallClock.now(),
      );
    }
    await notify(tx, 'chain');
  });
}
