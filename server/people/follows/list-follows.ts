import { and, eq } from 'drizzle-orm';
import type { UserCard } from '#domain/api/types.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import type { Page, PageQuery } from '#server/platform/http/paging.ts';
import type { Services } from '#server/platform/services.ts';
import { findUser } from '../profiles/find-user.ts';
import { listPeople } from '../profiles/list-people.ts';
import { follows } from './tables.ts';

const SIDES = {
  followers: { own: follows.followeeId, named: follows.followerId },
  following: { own: follows.followerId, named: follows.followeeId },
};

export async function listFollows(
  services: Services,
  query: PageQuery & { user_id: string; type: keyof typeof SIDES },
  viewer: Viewer | undefined,
): Promise<Page<UserCard>> {
  const { id } = await findUser(services.db, query.user_id, 'user_id');
  const { own, named } = SIDES[query.type];
  const where = and(eq(own, id), eq(follows.isFollowing, true));
  const people = { name: query.type, named, where, key: follows.stamp, tie: follows.serial };
  return listPeople(services, query, people, viewer);
}
