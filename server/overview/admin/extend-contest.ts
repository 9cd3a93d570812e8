import type { ReplyOf } from '#domain/api/types.ts';
import { DAY } from '#domain/time.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import {
  queueExtension,
  readAwaitedEnd,
  whyNotExtended,
} from '#server/contest/contest-end/extend.ts';
import {
  type ContestRow,
  readContestRow,
  stageAt,
  updateContest,
} from '#server/contest/contests/contest-row.ts';
import { claimsCloseAt, describePeriod } from '#server/contest/contests/lost-time.ts';
import { fromSeconds, inSeconds } from '#server/platform/chain/deploy.ts';
import { askChain } from '#server/platform/chain/outage.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import {
  MISSION_NAMES,
  MISSIONS,
  rewardOf,
  type Side,
  seasonOf,
  weeksSoFar,
} from '#server/scoring/missions/catalogue.ts';
import { isEnding } from './end-contest.ts';

/** A mistyped year could not be taken back. */
const MOST_DAYS = 365;

/** As the chain keeps time. */
export const toTheSecond = (iso: string): Date => fromSeconds(inSeconds(new Date(iso)));

/** Resolves to the contest as it is once every extension that was ordered is mined. */
async function requireExtensible(db: Db, end: Date, now: number): Promise<ContestRow> {
  const contest = await readContestRow(db);
  if (stageAt(contest, now) === 'ended' || (await isEnding(db))) {
    throw new ApiError(400, 'contest_already_ended');
  }
  const endedAt = (await readAwaitedEnd(db)) ?? contest.endedAt;
  if (end <= endedAt) {
    throw refuseField('ends_at', { code: 'end_not_later', at: endedAt.toISOString() });
  }
  if (end.getTime() > endedAt.getTime() + MOST_DAYS * DAY) {
    throw refuseField('ends_at', { code: 'end_too_late', days: MOST_DAYS });
  }
  return { ...contest, endedAt };
}

export async function previewExtension(
  { db, chain, clock }: Services,
  end: Date,
): Promise<ReplyOf<'GET /api/admin/extension'>> {
  const before = await requireExtensible(db, end, clock.now());
  const why = await askChain(whyNotExtended(chain.client, chain.deployment, end));
  if (why) throw refuseField('ends_at', why);

  const after = { ...before, endedAt: end };
  const weeksOf = (contest: ContestRow): number => weeksSoFar(seasonOf(contest), Infinity).length;
  const weeks = weeksOf(after) - weeksOf(before);
  const prizeOn = (side: Side): number =>
    MISSION_NAMES.filter((name) => MISSIONS[name].side === side && MISSIONS[name].per === 'week')
      .map((name) => weeks * rewardOf(before, name).prize)
      .reduce((sum, prize) => sum + prize, 0);
  return {
    ends_at: end.toISOString(),
    former_end: before.endedAt.toISOString(),
    added_rewards: String(before.emissionRate * (inSeconds(end) - inSeconds(before.endedAt))),
    added_weeks: weeks,
    added_prize: { builder: prizeOn('builder'), community: prizeOn('community') },
    claims_close_at: new Date(claimsCloseAt(after)).toISOString(),
  };
}

export async function isOrdered(db: Db, end: Date): Promise<boolean> {
  return (await readContestRow(db)).orderedEnd?.getTime() === end.getTime();
}

/** The contest's own end moves when the indexer sees the event. */
export async function orderLaterEnd(
  tx: Db,
  { clock, wallClock }: Services,
  end: Date,
): Promise<Deed> {
  if (await isOrdered(tx, end)) return null;
  const { endedAt } = await requireExtensible(tx, end, clock.now());
  await updateContest(tx, { orderedEnd: end });
  await queueExtension(tx, wallClock.now());
  const added = describePeriod({ from: endedAt.getTime(), to: end.getTime() });
  return { action: 'contest.extend', target: `from ${added}` };
}
