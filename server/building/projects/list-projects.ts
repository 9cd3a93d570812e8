import { and, eq, type SQL } from 'drizzle-orm';
import type { Project } from '#domain/api/types.ts';
import { readTally, skipBuckets } from '#server/contest/lists/tallied.ts';
import { findUser } from '#server/people/profiles/find-user.ts';
import type { Db } from '#server/platform/db/database.ts';
import { matchingSearch } from '#server/platform/db/search.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { type Order, type Page, type PageQuery, readPage } from '#server/platform/http/paging.ts';
import type { Services } from '#server/platform/services.ts';
import { readProjects } from './read-projects.ts';
import { isUndeleted, projects } from './tables.ts';

const NEWEST: Order = {
  name: 'projects',
  key: projects.createdAt,
  tie: projects.id,
  descending: true,
};

export async function listProjects(
  services: Services,
  query: PageQuery & { search?: string },
  { where = isUndeleted }: { where?: SQL },
  viewer: Viewer | undefined,
): Promise<Page<Project>> {
  const { db } = services;
  const wanted = and(where, matchingSearch(projects.searchText, projects.wallet, query.search));
  const tallied = where === isUndeleted && !query.search ? { list: 'all projects' } : undefined;
  const page = await readPage(query, NEWEST, {
    async rows(slice) {
      const { position, after, orderBy, limit, offset } = await skipBuckets(
        db,
        tallied,
        NEWEST,
        slice,
      );
      return db
        .select({ id: projects.id, position })
        .from(projects)
        .where(and(wanted, after))
        .orderBy(...orderBy)
        .limit(limit)
        .offset(offset);
    },
    total: () => (tallied ? readTally(db, tallied) : db.$count(projects, wanted)),
  });
  const ids = page.data.map(({ id }) => id);
  return { ...page, data: await readProjects(services, ids, viewer) };
}

export async function ownedBy(db: Db, username: string): Promise<SQL> {
  return eq(projects.ownerId, (await findUser(db, username, 'username')).id);
}
