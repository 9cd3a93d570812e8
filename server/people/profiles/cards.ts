import { and, eq, getTableColumns, inArray, not, type SQL, sql } from 'drizzle-orm';
import type { UserCard } from '#domain/api/types.ts';
import { shownWeeks } from '#domain/build-index.ts';
import { ACHIEVEMENTS_SHOWN } from '#domain/limits.ts';
import { aprPercent, POOL_KIND } from '#domain/points/staking.ts';
import { builders } from '#server/building/builders/tables.ts';
import { readEmission } from '#server/contest/contests/emission.ts';
import { indexedBlock } from '#server/platform/chain/checkpoints.ts';
import type { Db } from '#server/platform/db/database.ts';
import { isAmong, prepared } from '#server/platform/db/prepared.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { pools } from '#server/points/staking/tables.ts';
import { follows } from '../follows/tables.ts';
import { NAMELESS } from './accounts.ts';
import { readAchievements } from './achievements.ts';
import type { UserRow } from './find-user.ts';
import { users } from './tables.ts';

interface CardOptions {
  viewer: Viewer | undefined;
  achievementCount?: number;
  /** For their backers, who still need the closed pool of a builder who deleted their account. */
  asPools?: boolean;
}

interface CardedUser {
  user: Pick<UserRow, keyof typeof ofUser>;
  card: UserCard;
}

const CLOSED_POOL = { ...NAMELESS, short_intro: '', display_achievements: [] };

const { searchText, serial, loginCount, createdAt, ...ofUser } = getTableColumns(users);
const COLUMNS = {
  user: ofUser,
  builder: builders,
  pool: pools,
  follow: { isFollowing: follows.isFollowing, stamp: follows.stamp },
  block: indexedBlock,
};

/** One statement, so that `version` and `indexed_block` are true of the values beside them. */
const selectCards = (db: Db, where: SQL | undefined) =>
  db
    .select(COLUMNS)
    .from(users)
    .leftJoin(builders, eq(builders.userId, users.id))
    .leftJoin(pools, and(eq(pools.kind, POOL_KIND.builder), eq(pools.address, users.address)))
    .leftJoin(
      follows,
      and(eq(follows.followeeId, users.id), eq(follows.followerId, sql.placeholder('viewer'))),
    )
    .where(where);

export async function readBuilderCards(
  services: Services,
  ids: number[],
  options: CardOptions,
): Promise<CardedUser[]> {
  const rows = await prepared(services.db, 'builder_cards', () =>
    selectCards(services.db, and(isAmong(builders.id, 'ids'), not(users.isDeleted))),
  ).execute({ ids, viewer: options.viewer?.id ?? null });
  return withCards(services, rows, options);
}

/** The users that match, with their cards, in three queries however many they are. */
export async function readCardsWhere(
  services: Services,
  where: SQL,
  options: CardOptions,
): Promise<CardedUser[]> {
  const query = selectCards(
    services.db,
    options.asPools ? where : and(where, not(users.isDeleted)),
  );
  return withCards(services, await query.execute({ viewer: options.viewer?.id ?? null }), options);
}

async function withCards(
  { db, clock }: Services,
  rows: Awaited<ReturnType<typeof selectCards>>,
  { viewer, achievementCount = ACHIEVEMENTS_SHOWN, asPools }: CardOptions,
): Promise<CardedUser[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ user }) => user.id);
  const [emission, earned] = await Promise.all([
    readEmission(db, clock.now()),
    readAchievements(db, ids),
  ]);

  return rows.map(({ user, builder, pool, follow, block }) => ({
    user,
    card: {
      user_id: user.id,
      profile_user_id: user.id,
      username: user.username,
      nickname: user.nickname,
      avatar: user.avatar,
      short_intro: user.isBanned && viewer?.id !== user.id ? '' : user.shortIntro,
      is_following: follow?.isFollowing ?? false,
      follow_stamp: follow?.stamp ?? 0,
      followers: user.followers,
      version: user.version,
      display_achievements: earned.get(user.id)?.slice(0, achievementCount) ?? [],
      user_social_accounts: { metamask: user.address && { address_display: user.address } },
      user_staking: builder &&
        pool && {
          address: pool.address,
          est_apy: aprPercent(emission, pool.weight),
          building_progress: builder.buildIndex,
          weekly_scores: shownWeeks(builder.weeklyScores),
          weight: pool.weight,
          active_score: builder.activeScore,
          builder_id: builder.id,
          pool_id: pool.id,
          backers: pool.backers,
          total_staked: String(pool.totalStaked),
          indexed_block: block,
        },
      ...(builder?.hasLeft && !asPools && { user_staking: null }),
      ...(builder?.hasLeft && asPools && (user.isDeleted || !builder.hasMoved) && CLOSED_POOL),
    },
  }));
}

export async function readCards(
  services: Services,
  userIds: string[],
  options: CardOptions,
): Promise<Map<string, UserCard>> {
  const found = await readCardsWhere(services, inArray(users.id, userIds), options);
  return new Map(found.map(({ card }) => [card.user_id, card]));
}
