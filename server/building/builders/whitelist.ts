import { eq } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import type { Address } from 'viem';
import { activeScore, buildIndex } from '#domain/build-index.ts';
import { POOL_KIND } from '#domain/points/staking.ts';
import { enrolBuilders } from '#server/people/community/membership.ts';
import type { Db } from '#server/platform/db/database.ts';
import { addPools } from '#server/points/staking/pool-sync.ts';
import { builders } from './tables.ts';

interface NewBuilder {
  userId: string;
  address: Address;
  /** Newest first. */
  weeklyScores: number[];
  joinedAt: Date;
}

export async function addBuilders(tx: Db, joining: NewBuilder[]): Promise<void> {
  await tx.insert(builders).values(
    joining.map(({ userId, weeklyScores, joinedAt }) => ({
      userId,
      weeklyScores,
      buildIndex: buildIndex(weeklyScores),
      activeScore: activeScore(weeklyScores),
      joinedAt,
    })),
  );
  await enrolBuilders(tx, joining);
  await addPools(
    tx,
    POOL_KIND.builder,
    joining.map(({ address }) => address),
  );
}

/** Says whether the user is a builder. */
export async function updateBuilder(
  tx: Db,
  userId: string,
  changes: PgUpdateSetSource<typeof builders>,
): Promise<boolean> {
  return (
    (await tx.update(builders).set(changes).where(eq(builders.userId, userId)).returning()).length >
    0
  );
}
