import { type SQL, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import type { PoolKind } from '#domain/points/staking.ts';
import type { ScoutPick } from '#domain/scout-score.ts';
import { WEEK } from '#domain/time.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ledger } from '#server/points/staking/tables.ts';
import { poolWeeks, teamStakes } from './tables.ts';

/** A stake that lasted a whole week, or all of it so far. Its addresses are in lower case. */
export interface Holding {
  account: Address;
  kind: PoolKind;
  target: Address;
  held: bigint;
  isOwn: boolean;
  score: number | null;
  indexBefore: number | null;
  isFrozen: boolean;
}

/** Of the ledger's accounts that match `whose`, in an order that makes sums repeatable. */
export function readHoldings(db: Db, weekStart: number, whose: SQL): Promise<Holding[]> {
  const [from, to] = [weekStart, weekStart + WEEK].map((time) => new Date(time).toISOString());
  const moves = sql`
    select account, kind, target, block, log_index, mined_at > ${from}::timestamptz as is_within,
      case when type = 'stake' then amount else -amount end as change
    from ${ledger}
    where ${whose} and type in ('stake', 'unstake') and mined_at < ${to}::timestamptz`;
  const least = sql`
    select account, kind, target, ${weekStart}::bigint as week_start, least(
      coalesce(sum(change) filter (where not is_within), 0),
      min(balance) filter (where is_within)) as held
    from (
      select *, sum(change) over (partition by account, kind, target order by block, log_index) as balance
      from (${moves}) moves
    ) balances group by account, kind, target`;
  return db
    .select({
      account: sql<Address>`account`,
      kind: sql<PoolKind>`kind`,
      target: sql<Address>`target`,
      held: sql`held`.mapWith(BigInt),
      isOwn: sql<boolean>`account = target or team.week_start is not null`,
      score: sql<number | null>`score`,
      indexBefore: sql<number | null>`index_before`,
      isFrozen: sql<boolean>`coalesce(is_frozen, true)`,
    })
    .from(
      sql`(${least}) holding
        left join ${teamStakes} team using (week_start, account, kind, target)
        left join ${poolWeeks} using (week_start, kind, target)`,
    )
    .where(sql`held > 0`)
    .orderBy(sql`account, kind, target`);
}

/** Those that count. A pool whose week is unread earns nothing, and still takes its share. */
export function picksIn(holdings: Holding[]): (ScoutPick & { holding: Holding })[] {
  return holdings
    .filter(({ isOwn }) => !isOwn)
    .map((holding) => {
      const indexBefore = holding.indexBefore ?? 0;
      return { holding, held: holding.held, score: holding.score ?? indexBefore, indexBefore };
    });
}

/** A week's points are rounded once, so that the shown weeks add up to the score. */
export function inHundredths(points: number): number {
  return Math.round(points * 100) || 0;
}
