import { and, eq, isNull, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { shareOf, sumOf } from '#domain/scoring/prizes.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { claimsCloseAt } from '#server/contest/contests/lost-time.ts';
import type { Db } from '#server/platform/db/database.ts';
import { readAwarded } from '../awards/shares.ts';
import { MISSIONS, type Side } from '../missions/catalogue.ts';
import { creditsIn } from './credits.ts';
import { poolOf } from './prize-ledger.ts';
import { readSettledAt, readSettledShare } from './settlement.ts';

/** One person's credit, and their share of the pool with their awards: as settled, or else as it would be now. */
export async function readPrizes(
  db: Db,
  userId: string,
  now: number,
): Promise<ReplyOf<'GET /api/missions/prizes'>> {
  const contest = await readContestRow(db);
  const isSettled = !!(await readSettledAt(db));
  const credits = creditsIn(db, contest);
  const { name, isFirm, isHeld, prize, status, voidReason } = credits;
  const counted = isSettled ? credits.settledCredit : credits.counted;
  const isOwn = eq(credits.userId, userId);
  const mayCount = and(isNull(voidReason), sql`${status} in ('competing', 'withdrawn')`);
  const total = (column: SQLWrapper, where?: SQL) =>
    sql`coalesce(sum(${column}) filter (where ${where ?? sql`true`}), 0)`.mapWith(Number);
  const groups = await db
    .select({
      name,
      isFirm,
      credited: total(counted),
      own: total(counted, isOwn),
      held: total(prize, and(isOwn, isHeld, mayCount)),
    })
    .from(credits)
    .groupBy(name, isFirm);
  const add = (key: 'credited' | 'own' | 'held', side?: Side | 'grant'): number =>
    groups
      .filter(({ name }) => !side || side === (name === 'grant' ? name : MISSIONS[name].side))
      .reduce((sum, group) => sum + group[key], 0);

  const pool = poolOf(contest);
  const own = sumOf(groups.map((group) => ({ ...group, credited: group.own })));
  const awarded = await readAwarded(db, userId);
  const share = isSettled
    ? ((await readSettledShare(db, userId))?.amount ?? 0n)
    : shareOf(own, sumOf(groups), pool) + awarded;
  return {
    builder_earned_rewards: add('own', 'builder'),
    community_earned_rewards: add('own', 'community'),
    granted_rewards: add('own', 'grant'),
    cap: contest.prizeCap,
    held_rewards: now < claimsCloseAt(contest) ? add('held') : 0,
    total_earned: add('credited'),
    pool_left: Math.max(0, Number(pool) - add('credited')),
    awarded: String(awarded),
    share: String(share),
    is_settled: isSettled,
  };
}
