import { and, eq, inArray, not, type SQL, sql } from 'drizzle-orm';
import type { UserCard } from '#domain/api/types.ts';
import { shownWeeks } from '#domain/build-index.ts';
import { ACHIEVEMENTS_SHOWN } from '#domain/limits.ts';
import { aprPercent, POOL_KIND } from '#domain/points/staking.ts';
import { builders } from '#server/building/builders/tables.ts';
import { readEmission } from '#server/contest/contests/emission.ts';
import { indexedBlock } from '#server/platform/chain/checkpoints.ts';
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
  user: UserRow;
  card: UserCard;
}

const CLOSED_POOL = { ...NAMELESS, short_intro: '', display_achievements: [] };

/** The users that match, with their cards, in three queries however many they are. */
export async function readCardsWhere(
  { db, clock }: Services,
  where: SQL,
  { viewer, achievementCount = ACHIEVEMENTS_SHOWN, asPools }: CardOptions,
): Promise<CardedUser[]> {
  // One statement, so that `version` and `indexed_block` are true of the values beside them.
  const rows = await db
    .select({ user: users, builder: builders, pool: pools, follow: follows, block: indexedBlock })
    .from(users)
    .leftJoin(builders, eq(builders.userId, users.id))
    .leftJoin(pools, and(eq(pools.kind, POOL_KIND.builder), eq(pools.address, users.address)))
    .leftJoin(
      follows,
      and(
        eq(follows.followeeId, users.id),
        viewer ? eq(follows.followerId, viewer.id) : sql`false`,
      ),
    )
    .where(asPools ? where : and(where, not(users.isDeleted)));
  if (rows.length === 0) return [];
  const emission = await readEmission(db, clock.now());
  const ids = rows.map(({ user }) => user.id);
  const earned = await readAchievements(db, ids);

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
