import { and, eq, gt, gte, isNull, lt, not, type SQL, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { getSubmissions } from '#domain/api/submissions.ts';
import type { Project, ReplyOf } from '#domain/api/types.ts';
import { defaultSubmissionOrder, type SubmissionOrder } from '#domain/building/submission-order.ts';
import { POOL_KIND } from '#domain/points/staking.ts';
import { readNamedContest, stageAt } from '#server/contest/contests/contest-row.ts';
import { trackList } from '#server/contest/lists/lengths.ts';
import { readListings } from '#server/contest/lists/read-listings.ts';
import { projectListings as listings } from '#server/contest/lists/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import type { Order } from '#server/platform/http/paging.ts';
import type { Services } from '#server/platform/services.ts';
import { readProjects } from '../projects/read-projects.ts';
import { isSubmitted, projects } from '../projects/tables.ts';

export type Submission = ReplyOf<'POST /api/submissions'>;

const SHUFFLED = 200;

// The order by weight is the order by APR. `searchSubmissions` sorts a saved list by the same keys.
const ORDERS: Record<SubmissionOrder, Omit<Order, 'name'>> = {
  '-project_quality': { key: listings.activeScore, tie: listings.id, descending: true },
  '-rising': { key: listings.rising, tie: listings.id, descending: true },
  '-project_apr': { key: listings.weight, tie: listings.poolId, descending: true },
  project_apr: { key: listings.weight, tie: listings.poolId, descending: false },
  '-created_at': { key: listings.submittedAt, tie: listings.id, descending: true },
  '-total_stake': { key: listings.totalStaked, tie: listings.poolId, descending: true },
  total_stake: { key: listings.totalStaked, tie: listings.poolId, descending: false },
};

export function toSubmission(project: Project): Submission {
  return { ...project, project_id: project.id };
}

export async function listSubmissions(
  services: Services,
  query: z.output<typeof getSubmissions.query>,
  viewer: Viewer | undefined,
): Promise<ReplyOf<'GET /api/submissions'>> {
  const contest = await readNamedContest(services.db, query);
  const name = query.order_by ?? defaultSubmissionOrder(stageAt(contest, services.clock.now()));
  const { track_id } = query;
  const page = await readListings(
    services.db,
    query,
    {
      table: listings,
      kind: POOL_KIND.project,
      order: { name: `submissions ${name}`, ...ORDERS[name] },
      list: track_id ? trackList(track_id) : 'projects',
      inList: track_id ? eq(listings.trackId, track_id) : undefined,
    },
    (ids) => readProjects(services, ids, viewer),
  );
  return { ...page, data: page.data.map(toSubmission), total_pages: page.num_pages };
}

export async function pickSubmissions(
  services: Services,
  query: { contest_id?: number; limit: number },
  viewer: Viewer | undefined,
): Promise<Submission[]> {
  await readNamedContest(services.db, query);
  // Shuffles a run of neighbours that starts anywhere and wraps around, and not the whole contest.
  const start = sql`(
    select (min(id) + ${Math.random()}::float8 * (max(id) - min(id)))::integer from ${listings}
  )`;
  const neighbours = (side: SQL) =>
    services.db
      .select({ id: listings.id })
      .from(listings)
      .innerJoin(projects, eq(projects.id, listings.id))
      .where(and(side, gt(listings.weight, 0), not(projects.banned)))
      .orderBy(listings.id)
      .limit(SHUFFLED);
  const run = neighbours(gte(listings.id, start))
    .unionAll(neighbours(lt(listings.id, start)))
    .limit(SHUFFLED)
    .as('run');
  const picked = await services.db.select().from(run).orderBy(sql`random()`).limit(query.limit);
  const ids = picked.map(({ id }) => id);
  return (await readProjects(services, ids, viewer)).map(toSubmission);
}

/** A withdrawn project makes room for another. */
export function countSubmissions(db: Db, ownerId: string): Promise<number> {
  return db.$count(
    projects,
    and(isSubmitted, isNull(projects.withdrawnAt), eq(projects.ownerId, ownerId)),
  );
}
