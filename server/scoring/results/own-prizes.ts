import { and, eq, not, type SQL, sql } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { shareOf, sumOf } from '#domain/scoring/prizes.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { claimsCloseAt } from '#server/contest/contests/lost-time.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { MISSIONS, type Side } from '../missions/catalogue.ts';
import { anyForfeit } from '../missions/forfeits.ts';
import { missionClaims } from '../missions/tables.ts';
import { poolOf } from './prize-ledger.ts';
import { readSettledAt, readSettledShare } from './settlement.ts';

const { name, isFirm, isHeld, prize, prizeCredited } = missionClaims;

/** One person's credit, and their share of the pool: as settled, or else as it would be now. */
export async function readPrizes(
  db: Db,
  userId: string,
  now: number,
): Promise<ReplyOf<'GET /api/missions/prizes'>> {
  const contest = await readContestRow(db);
  const isOwn = eq(missionClaims.userId, userId);
  const total = (column: typeof prize | typeof prizeCredited, where?: SQL) =>
    sql`coalesce(sum(${column}) filter (where ${where ?? sql`true`}), 0)`.mapWith(Number);
  const groups = await db
    .select({
      name,
      isFirm,
      credited: total(prizeCredited),
      own: total(prizeCredited, isOwn),
      held: total(prize, and(isOwn, isHeld)),
    })
    .from(missionClaims)
    .innerJoin(users, eq(users.id, missionClaims.userId))
    .where(not(anyForfeit))
    .groupBy(name, isFirm);
  const add = (key: 'credited' | 'own' | 'held', side?: Side): number =>
    groups
      .filter((group) => !side || MISSIONS[group.name].side === side)
      .reduce((sum, group) => sum + group[key], 0);

  const pool = poolOf(contest);
  const isSettled = !!(await readSettledAt(db));
  const own = sumOf(groups.map((group) => ({ ...group, credited: group.own })));
  const share = isSettled
    ? ((await readSettledShare(db, userId))?.amount ?? 0n)
    : shareOf(own, sumOf(groups), pool);
  return {
    builder_earned_rewards: add('own', 'builder'),
    community_earned_rewards: add('own', 'community'),
    held_rewards: now < claimsCloseAt(contest) ? add('held') : 0,
    total_earned: add('credited'),
    pool_left: Math.max(0, Number(pool) - add('credited')),
    share: String(share),
    is_settled: isSettled,
  };
}
