import { and, count, eq, gt, sql } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { builders } from '#server/building/builders/tables.ts';
import { readCardsWhere } from '#server/people/profiles/cards.ts';
import { users } from '#server/people/profiles/tables.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { countBackers } from '#server/points/staking/backers.ts';

const competing = eq(builders.banned, false);

/** Builders with the same index share a rank. */
export async function readStakingCard(
  services: Services,
  userId: string,
  viewer: Viewer | undefined,
): Promise<ReplyOf<'GET /api/profile/staking/users/{id}/user-staking-card'>> {
  const { db } = services;
  const { user, card } = onlyRow(await readCardsWhere(services, eq(users.id, userId), { viewer }));
  const ahead = gt(builders.buildIndex, card.user_staking?.building_progress ?? 0);
  return {
    ...card,
    rank: 1 + (await db.$count(builders, and(competing, ahead))),
    backers: await countBackers(db, user.address),
  };
}

export async function readStatistics(
  db: Db,
): Promise<ReplyOf<'GET /api/profile/staking/build-index/statistics'>> {
  const median = sql`percentile_cont(0.5) within group (order by ${builders.buildIndex})`;
  const figures = {
    builders: count(),
    median: sql`coalesce(round((${median})::numeric, 2), 0)`.mapWith(Number),
    highest: sql`coalesce(max(${builders.buildIndex}), 0)`.mapWith(Number),
  };
  return onlyRow(await db.select(figures).from(builders).where(competing));
}
