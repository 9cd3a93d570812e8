import { and, eq, gt, inArray, isNotNull, not, type SQL } from 'drizzle-orm';
import type { Hex } from 'viem';
import { pointsAbi } from '#domain/abi/points.ts';
import { missionId } from '#domain/scoring/missions.ts';
import { dateOf } from '#domain/time.ts';
import { projects } from '#server/building/projects/tables.ts';
import { auditedAsServer } from '#server/contest/audit/audit.ts';
import { readContestRow, updateContest } from '#server/contest/contests/contest-row.ts';
import { describePeriod } from '#server/contest/contests/lost-time.ts';
import { walletOf } from '#server/identity/passport/own-wallet.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { CatchUp } from '#server/platform/chain/indexer.ts';
import { readTogether } from '#server/platform/chain/read-together.ts';
import { historyGaps } from '#server/platform/chain/tables.ts';
import { notify } from '#server/platform/db/database.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import type { JobHandler } from '#server/platform/jobs/runner.ts';
import type { Services } from '#server/platform/services.ts';
import { orderReward } from '#server/points/payouts/order.ts';
import { payouts } from '#server/points/payouts/tables.ts';
import { readSettledAt } from '../results/settlement.ts';
import { MISSION_NAMES, MISSIONS, seasonOf, weeksSoFar } from './catalogue.ts';
import { grantIdOf, recordClaim } from './claim.ts';

// A grant's id is a hash of its mission and its wallet. So the chain proves each claim that paid
// BP, and one that a restore has lost is found by trying every mission that the wallet could have.

export const RECOVER_JOB = 'recover-claims';

/** Which of these ids the chain has granted, with their BP where it still tells them. */
type FindGrants = (ids: Hex[]) => Promise<{ id: Hex; amount?: bigint }[]>;

/** Ends the lost time of a backup that has not been served yet, logs it, and orders the recovery. */
export function resumeAfterRestore({ db, clock, wallClock }: Services): Promise<void> {
  const now = clock.now();
  return auditedAsServer(db, now, async (tx) => {
    const { lostTimes } = await readContestRow(tx);
    const ended = lostTimes
      .filter(({ isServed }) => !isServed)
      .map(({ from, to }) => ({ from, to: Math.max(to, now), isServed: true }));
    if (ended.length === 0) return [];
    await updateContest(tx, {
      lostTimes: [...lostTimes.filter((lost) => lost.isServed), ...ended],
    });
    await enqueue(tx, RECOVER_JOB, {}, wallClock.now());
    return ended.map((lost) => ({
      action: 'backup.restore',
      target: `${describePeriod(lost)} is missing`,
    }));
  });
}

export function recoverJob(services: Services, catchUp: CatchUp): JobHandler {
  const { db, chain } = services;
  const askContract: FindGrants = async (ids) => {
    const view = { address: chain.deployment.points, abi: pointsAbi, functionName: 'granted' };
    const calls = ids.map((id) => ({ ...view, args: [id] }));
    const isGranted = await readTogether(chain, calls, undefined);
    return ids.filter((_, place) => isGranted[place]).map((id) => ({ id }));
  };
  return {
    async run() {
      await catchUp();
      await recoverClaims(services);
      // No node had the events of some blocks, but the contract remembers each id.
      const since = new Date((await readContestRow(db)).lostTimes.at(-1)?.from ?? 0);
      if (await db.$count(historyGaps, gt(historyGaps.until, since))) {
        await recoverFor(services, isNotNull(users.address), askContract);
      }
    },
    giveUp: (tx) => notify(tx, 'contest'),
  };
}

/** From the grants that the indexer has seen. It is repeated, as a lost account may come back. */
export function recoverClaims(services: Services): Promise<void> {
  const { db } = services;
  const isUnexplained = not(payouts.isOrdered);
  const wallets = db.select({ wallet: payouts.recipient }).from(payouts).where(isUnexplained);
  return recoverFor(services, inArray(users.address, wallets), (ids) =>
    db
      .select({ id: payouts.id, amount: payouts.amount })
      .from(payouts)
      .where(and(isUnexplained, inArray(payouts.id, ids))),
  );
}

async function recoverFor(services: Services, who: SQL, findGrants: FindGrants): Promise<void> {
  const { db, clock, wallClock } = services;
  if (await readSettledAt(db)) return;
  const weeks = weeksSoFar(seasonOf(await readContestRow(db)), clock.now()).map(dateOf);
  const people = await db
    .select({ id: users.id, address: users.address, username: users.username })
    .from(users)
    .where(and(who, not(users.isDeleted)));

  for (const person of people) {
    const recipient = walletOf(person);
    const owned = await db
      .select({ id: projects.id })
      .from(projects)
      .where(eq(projects.ownerId, person.id));
    const keys = { week: weeks, project: owned.map(({ id }) => id) };
    const possible = new Map(
      MISSION_NAMES.flatMap((name) => {
        const { per } = MISSIONS[name];
        const ids = per === 'user' ? [name] : keys[per].map((key) => missionId(name, key));
        return ids.map((id) => [grantIdOf(id, recipient), { missionId: id, name }] as const);
      }),
    );
    for (const { id, amount } of await findGrants([...possible.keys()])) {
      const claim = possible.get(id);
      if (!claim) continue;
      await auditedAsServer(db, clock.now(), async (tx) => {
        const bp = await recordClaim(tx, person, { ...claim, bp: amount }, clock.now());
        // It pays nothing now. The grant is then explained, and is sent again if a reorg loses it.
        if (amount) await orderReward(tx, { id, recipient, amount }, wallClock.now());
        const target = `${claim.missionId} of @${person.username}`;
        return bp === null ? [] : [{ action: 'claim.recover', target }];
      });
    }
  }
}
