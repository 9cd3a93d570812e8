import { and, desc, eq, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { type ledger, pools, positions, stakeTotals, weightChanges } from './tables.ts';

/** Adds a ledger entry to its position and pool; with `sign` -1, takes it out again. */
export async function countEntry(
  tx: Db,
  entry: typeof ledger.$inferInsert,
  sign: 1n | -1n,
): Promise<void> {
  const { account, kind, target } = entry;
  if (typeof kind !== 'number' || !target) return;
  const change = sign * (entry.type === 'stake' ? entry.amount : -entry.amount);
  await tx
    .insert(positions)
    .values({ account, kind, target, amount: change })
    .onConflictDoUpdate({
      target: [positions.account, positions.kind, positions.target],
      set: { amount: sql`${positions.amount} + excluded.amount` },
    });
  await tx
    .insert(pools)
    .values({ kind, address: target, totalStaked: change })
    .onConflictDoUpdate({
      target: [pools.kind, pools.address],
      set: { totalStaked: sql`${pools.totalStaked} + excluded.total_staked` },
    });
}

export async function refreshWeight(tx: Db, kind: number, address: Address): Promise<void> {
  const [latest] = await tx
    .select({ weight: weightChanges.weight })
    .from(weightChanges)
    .where(and(eq(weightChanges.kind, kind), eq(weightChanges.target, address)))
    .orderBy(desc(weightChanges.block), desc(weightChanges.logIndex))
    .limit(1);
  const weight = latest?.weight ?? 0;
  await tx
    .insert(pools)
    .values({ kind, address, weight })
    .onConflictDoUpdate({ target: [pools.kind, pools.address], set: { weight } });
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
