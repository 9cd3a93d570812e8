import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import type { BoardName, LeaderboardRow } from '#domain/api/types.ts';
import { isUndeleted, projects } from '#server/building/projects/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';

type Named = Pick<LeaderboardRow, 'address' | 'name' | 'slug' | 'user_id' | 'avatar'>;

/** By wallet, under today's names, as a settled one may have been deleted since. */
export async function readNames(
  db: Db,
  of: BoardName,
  addresses: Address[],
  only?: SQL,
): Promise<Map<Address, Named>> {
  const person = {
    user_id: sql<string | null>`case when not ${users.isDeleted} then ${users.id} end`,
    avatar: users.avatar,
  };
  const rows = await (of === 'projects'
    ? db
        .select({
          address: projects.wallet,
          name: projects.title,
          slug: sql<string | null>`case when ${isUndeleted} then ${projects.projectName} end`,
          ...person,
        })
        .from(projects)
        .innerJoin(users, eq(users.id, projects.ownerId))
        .where(and(inArray(projects.wallet, addresses), only))
    : db
        .select({
          address: users.address,
          name: users.nickname,
          slug: sql<string | null>`case when not ${users.isDeleted} then ${users.username} end`,
          ...person,
        })
        .from(users)
        .where(and(inArray(users.address, addresses), only)));
  return new Map(
    rows.flatMap(({ address, ...row }) =>
      address ? [[address, { address, ...row }] as const] : [],
    ),
  );
}
