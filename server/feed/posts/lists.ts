import { and, eq, inArray, not, or, type SQL, sql } from 'drizzle-orm';
import type { Post } from '#domain/api/types.ts';
import { findProjectRow } from '#server/building/projects/project-row.ts';
import { projectTeammates } from '#server/building/projects/tables.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import type { Tallied } from '#server/contest/lists/tallied.ts';
import { readTally, skipBuckets } from '#server/contest/lists/tallied.ts';
import { withheldUsers } from '#server/people/profiles/bans.ts';
import { findUser } from '#server/people/profiles/find-user.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { type Order, type Page, type PageQuery, readPage } from '#server/platform/http/paging.ts';
import { byFollowed } from './following.ts';
import { readPosts } from './read-posts.ts';
import { isTakenDown, posts } from './tables.ts';

interface FeedQuery extends PageQuery {
  org_id?: number;
  feed_type?: keyof typeof FEEDS;
  username?: string;
  project_name?: string;
  by_team?: boolean;
}

const FEEDS = {
  BUILDER_ACTIVITIES: () => sql`${posts.type} <> 'ORG'`,
  FOLLOWING: byFollowed,
  ANNOUNCEMENTS: () => sql`${posts.announcement} is not null`,
  PINNED: () => sql`${posts.announcement} = 'pinned'`,
};

const KEYS = { latest: posts.createdAt, trending: posts.trendScore };

export async function readFeed(
  db: Db,
  name: keyof typeof KEYS,
  query: FeedQuery,
  viewer: Viewer | undefined,
): Promise<Page<Post>> {
  if (query.org_id !== undefined && query.org_id !== (await readContestRow(db)).id) {
    throw refuseField('org_id', 'wrong_organisation', 404);
  }
  // The fixed conditions are spelled as in the partial indexes, so that the planner matches them.
  const wanted = and(
    sql`not ${posts.isDeleted}`,
    not(isTakenDown),
    query.feed_type && FEEDS[query.feed_type](db, viewer),
    query.username === undefined ? undefined : await writtenBy(db, query.username),
    query.project_name === undefined
      ? undefined
      : await mentioning(db, query.project_name, query.by_team),
  );
  const order: Order = { name, key: KEYS[name], tie: posts.serial, descending: true };
  const isNarrowed =
    (query.feed_type && query.feed_type !== 'BUILDER_ACTIVITIES') ||
    query.username !== undefined ||
    query.project_name !== undefined;
  const tallied = isNarrowed ? undefined : talliedFeed(query.feed_type ? 'activities' : name);
  const page = await readPage(query, order, {
    async rows(slice) {
      const { position, after, orderBy, limit, offset } = await skipBuckets(
        db,
        tallied,
        order,
        slice,
      );
      return db
        .select({ id: posts.id, position })
        .from(posts)
        .where(and(wanted, after))
        .orderBy(...orderBy)
        .limit(limit)
        .offset(offset);
    },
    total: () => (tallied ? readTally(db, tallied) : db.$count(posts, wanted)),
  });
  const ids = page.data.map(({ id }) => id);
  return { ...page, data: await readPosts(db, ids, viewer?.id) };
}

/** A ban changes no post, so the tallies still hold the author's. */
export function talliedFeed(list: string): Tallied {
  const leftOut = sql`
    select bucket from ${posts}, buildstake.feed_places(created_at, trend_score, type)
    where list = ${list} and not is_deleted and not is_hidden
      and user_id = any(array(${withheldUsers}))`;
  return { list, leftOut };
}

async function writtenBy(db: Db, username: string): Promise<SQL> {
  return eq(posts.userId, (await findUser(db, username, 'username')).id);
}

async function mentioning(db: Db, projectName: string, byTeam = false): Promise<SQL | undefined> {
  const project = await findProjectRow(db, projectName);
  if (!project) throw refuseField('project_name', 'unknown_project', 404);
  const teammates = db
    .select({ id: projectTeammates.userId })
    .from(projectTeammates)
    .where(eq(projectTeammates.projectId, project.id));
  const isOfTeam = or(eq(posts.userId, project.ownerId), inArray(posts.userId, teammates));
  return and(eq(posts.projectId, project.id), byTeam ? isOfTeam : undefined);
}
