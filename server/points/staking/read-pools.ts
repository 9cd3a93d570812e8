import { and, eq, inArray, or, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import type { PoolNews } from '#domain/api/types.ts';
import { shownWeeks } from '#domain/build-index.ts';
import { aprPercent, POOL_KIND, type PoolKind } from '#domain/points/staking.ts';
import { builders } from '#server/building/builders/tables.ts';
import { projectPool, projects } from '#server/building/projects/tables.ts';
import { readEmission } from '#server/contest/contests/emission.ts';
import { users } from '#server/people/profiles/tables.ts';
import { indexedBlock } from '#server/platform/chain/checkpoints.ts';
import type { Services } from '#server/platform/services.ts';
import { pools } from './tables.ts';

const among = (kind: PoolKind, addresses: Address[] = []) =>
  and(eq(pools.kind, kind), inArray(pools.address, addresses));

/** An address that has no pool is left out. */
export async function readPools(
  { db, clock }: Services,
  wanted: { builders?: Address[]; projects?: Address[] },
): Promise<PoolNews[]> {
  const rows = await db
    .select({
      pool: pools,
      build_index: sql`coalesce(${builders.buildIndex}, ${projects.buildIndex}, 0)`.mapWith(Number),
      scores: sql<
        number[] | null
      >`to_json(coalesce(${builders.weeklyScores}, ${projects.weeklyScores}))`,
      indexed_block: indexedBlock,
    })
    .from(pools)
    .leftJoin(users, and(eq(pools.kind, POOL_KIND.builder), eq(users.address, pools.address)))
    .leftJoin(builders, eq(builders.userId, users.id))
    .leftJoin(projects, projectPool)
    .where(
      or(among(POOL_KIND.builder, wanted.builders), among(POOL_KIND.project, wanted.projects)),
    );
  const emission = await readEmission(db, clock.now());
  return rows.map(({ pool: { kind, address, weight, totalStaked, backers }, scores, ...rest }) => ({
    kind: kind as PoolKind,
    address,
    weight,
    apr: aprPercent(emission, weight),
    weekly_scores: shownWeeks(scores ?? []),
    backers,
    total_staked: String(totalStaked),
    ...rest,
  }));
}
