import DataLoader from 'dataloader';
import { and, eq } from 'drizzle-orm';
import type { BuilderPage } from '#domain/api/types.ts';
import { follows } from '#server/people/follows/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { isAmong } from '#server/platform/db/prepared.ts';
import type { Viewer } from '#server/platform/http/api.ts';

/**
 * Lays a person's follows over a visitor's page. It gives null if a card has changed since, as its
 * `version` would then not be true of the follow beside it.
 */
export function followsOver(
  db: Db,
): (page: BuilderPage, viewer: Viewer) => Promise<BuilderPage | null> {
  const query = db
    .select({
      id: users.id,
      version: users.version,
      viewer: follows.followerId,
      isFollowing: follows.isFollowing,
      stamp: follows.stamp,
    })
    .from(users)
    .leftJoin(
      follows,
      and(eq(follows.followeeId, users.id), isAmong(follows.followerId, 'viewers')),
    )
    .where(isAmong(users.id, 'ids'))
    .prepare('follows_over');

  // All who shared a page come here at once.
  const together = new DataLoader(
    async (asks: readonly { page: BuilderPage; viewer: Viewer }[]) => {
      const rows = await query.execute({
        viewers: asks.map(({ viewer }) => viewer.id),
        ids: [...new Set(asks.flatMap(({ page }) => page.data.map(({ user_id }) => user_id)))],
      });
      return asks.map(() => rows);
    },
    { cache: false, maxBatchSize: 50 },
  );

  return async (page, viewer) => {
    const rows = await together.load({ page, viewer });
    const data = [];
    for (const row of page.data) {
      const ofCard = rows.filter(({ id }) => id === row.user_id);
      if (ofCard[0]?.version !== row.user_card.version) return null;
      const own = ofCard.find((found) => found.viewer === viewer.id);
      const follow = { is_following: own?.isFollowing ?? false, follow_stamp: own?.stamp ?? 0 };
      data.push({ ...row, user_card: { ...row.user_card, ...follow } });
    }
    // The shared page is compressed already.
    return rows.some((found) => found.viewer === viewer.id) ? { ...page, data } : page;
  };
}
