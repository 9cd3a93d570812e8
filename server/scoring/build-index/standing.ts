import { count, eq, not, sql } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { builders } from '#server/building/builders/tables.ts';
import { readCardsWhere } from '#server/people/profiles/cards.ts';
import { users } from '#server/people/profiles/tables.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { countBackers } from '#server/points/staking/backers.ts';
import { readPlaces } from '../results/places.ts';
import { readStatus } from '../results/status.ts';

export async function readStakingCard(
  services: Services,
  userId: string,
  viewer: Viewer | undefined,
): Promise<ReplyOf<'GET /api/profile/staking/users/{id}/user-staking-card'>> {
  const { db } = services;
  const { user, card } = onlyRow(await readCardsWhere(services, eq(users.id, userId), { viewer }));
  const { builders: places } = await readPlaces(services);
  return {
    ...card,
    // Whoever joined a moment ago may have no place yet.
    ...(places.get(user.address ?? '') ?? { status: await readStatus(db, userId), rank: null }),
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
  return onlyRow(await db.select(figures).from(builders).where(not(builders.banned)));
}
