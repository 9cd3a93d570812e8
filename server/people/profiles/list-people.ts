import { and, count, eq, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { UserCard } from '#domain/api/types.ts';
import type { Tallied } from '#server/contest/lists/tallied.ts';
import { readTally, skipBuckets } from '#server/contest/lists/tallied.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { type Order, type Page, type PageQuery, readPage } from '#server/platform/http/paging.ts';
import type { Services } from '#server/platform/services.ts';
import { readCards } from './cards.ts';
import { isListed } from './find-user.ts';
import { users } from './tables.ts';

/** The people that one column of a table names, in its rows that match. */
export interface People {
  named: PgColumn;
  where?: SQL;
  /** Only if it counts these very people. */
  tallied?: Tallied;
}

export async function countPeople(db: Db, { named, where, tallied }: People): Promise<number> {
  if (tallied) return readTally(db, tallied);
  const rows = await db
    .select({ total: count() })
    .from(named.table)
    .innerJoin(users, eq(users.id, named))
    .where(and(where, isListed));
  return onlyRow(rows).total;
}

/** A page of their cards, from the highest key down. */
export async function listPeople(
  services: Services,
  query: PageQuery & { achievement_count?: number },
  people: People & Omit<Order, 'descending'>,
  viewer: Viewer | undefined,
): Promise<Page<UserCard>> {
  const { db } = services;
  const { named, where } = people;
  const order = { ...people, descending: true };
  const page = await readPage(query, order, {
    async rows(slice) {
      const { position, after, orderBy, limit, offset } = await skipBuckets(
        db,
        people.tallied,
        order,
        slice,
      );
      return db
        .select({ id: users.id, position })
        .from(named.table)
        .innerJoin(users, eq(users.id, named))
        .where(and(where, isListed, after))
        .orderBy(...orderBy)
        .limit(limit)
        .offset(offset);
    },
    total: () => countPeople(db, people),
  });
  const ids = page.data.map(({ id }) => id);
  const options = { viewer, achievementCount: query.achievement_count };
  const cards = await readCards(services, ids, options);
  return { ...page, data: ids.flatMap((id) => cards.get(id) ?? []) };
}
