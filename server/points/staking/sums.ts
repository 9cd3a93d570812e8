import { and, desc, eq, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { type ledger, pools, positions, stakeTotals, weightChanges } from './tables.ts';

/**
 * Adds a ledger entry to its position and pool; with `sign` -1, takes it out again. Like
 * `refreshWeight`, it resolves to the change in the weighted stake.
 */
export async function countEntry(
  tx: Db,
  entry: typeof ledger.$inferInsert,
  sign: 1n | -1n,
): Promise<bigint> {
  const { account, kind, target } = entry;
  if (typeof kind !== 'number' || !target) return 0n;
  const change = sign * (entry.type === 'stake' ? entry.amount : -entry.amount);
  const position = await tx
    .insert(positions)
    .values({ account, kind, target, amount: change })
    .onConflictDoUpdate({
      target: [positions.account, positions.kind, positions.target],
      set: { amount: sql`${positions.amount} + excluded.amount` },
    })
    .returning();
  const { amount } = onlyRow(position);
  const backers = Number(amount > 0n) - Number(amount - change > 0n);
  const pool = await tx
    .insert(pools)
    .values({ kind, address: target, totalStaked: change, backers })
    .onConflictDoUpdate({
      target: [pools.kind, pools.address],
      set: {
        totalStaked: sql`${pools.totalStaked} + excluded.total_staked`,
        backers: sql`${pools.backers} + excluded.backers`,
      },
    })
    .returning();
  return change * BigInt(onlyRow(pool).weight);
}

export async function refreshWeight(tx: Db, kind: number, address: Address): Promise<bigint> {
  const [latest] = await tx
    .select({ weight: weightChanges.weight })
    .from(weightChanges)
    .where(and(eq(weightChanges.kind, kind), eq(weightChanges.target, address)))
    .orderBy(desc(weightChanges.block), desc(weightChanges.logIndex))
    .limit(1);
  const weight = latest?.weight ?? 0;
  const [before] = await tx
    .select()
    .from(pools)
    .where(and(eq(pools.kind, kind), eq(pools.address, address)));
  await tx
    .insert(pools)
    .values({ kind, address, weight })
    .onConflictDoUpdate({ target: [pools.kind, pools.address], set: { weight } });
  return before ? before.totalStaked * BigInt(weight - before.weight) : 0n;
}

export async function refreshTotals(tx: Db): Promise<void> {
  const totals = onlyRow(
    await tx
      .select({
        staked: sql`coalesce(sum(${pools.totalStaked}), 0)`.mapWith(BigInt),
        weighted: sql`coalesce(sum(${pools.totalStaked} * ${pools.weight}), 0)`.mapWith(BigInt),
      })
      .from(pools),
  );
  await tx
    .insert(stakeTotals)
    .values(totals)
    .onConflictDoUpdate({ target: stakeTotals.id, set: totals });
}
