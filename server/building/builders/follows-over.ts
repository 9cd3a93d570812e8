import { and, eq, sql } from 'drizzle-orm';
import type { BuilderPage } from '#domain/api/types.ts';
import { follows } from '#server/people/follows/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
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
      isFollowing: follows.isFollowing,
      stamp: follows.stamp,
    })
    .from(users)
    .leftJoin(
      follows,
      and(eq(follows.followeeId, users.id), eq(follows.followerId, sql.placeholder('viewer'))),
    )
    .where(sql`${users.id} = any(${sql.placeholder('ids')}::uuid[])`)
    .prepare('follows_over');

  return async (page, viewer) => {
    const rows = await query.execute({
      viewer: viewer.id,
      ids: page.data.map(({ user_id }) => user_id),
    });
    const data = [];
    for (const row of page.data) {
      const own = rows.find(({ id }) => id === row.user_id);
      if (own?.version !== row.user_card.version) return null;
      const follow = { is_following: own.isFollowing ?? false, follow_stamp: own.stamp ?? 0 };
      data.push({ ...row, user_card: { ...row.user_card, ...follow } });
    }
    return { ...page, data };
  };
}
