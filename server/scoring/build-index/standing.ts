import { and, count, eq, gt, sql } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { builders } from '#server/building/builders/tables.ts';
import { readCardsWhere } from '#server/people/profiles/cards.ts';
import { users } from '#server/people/profiles/tables.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { countBackers } from '#server/points/staking/backers.ts';
import { indexSubjects } from './tables.ts';

const competing = eq(builders.banned, false);

async function contestRankOf(db: Db, userId: string): Promise<number | null> {
  const { contestScore } = indexSubjects;
  const [own] = await db
    .select({ contestScore })
    .from(indexSubjects)
    .where(eq(indexSubjects.userId, userId));
  const figures = {
    ahead: count(sql`case when ${gt(contestScore, own?.contestScore ?? 0)} then 1 end`),
    unscored: count(sql`case when ${contestScore} is null then 1 end`),
  };
  const { ahead, unscored } = onlyRow(
    await db
      .select(figures)
      .from(indexSubjects)
      .innerJoin(builders, eq(builders.userId, indexSubjects.userId))
      .where(competing),
  );
  return unscored > 0 ? null : 1 + ahead;
}

/** Builders with the same figure share a rank. */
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
    contest_rank: await contestRankOf(db, userId),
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
