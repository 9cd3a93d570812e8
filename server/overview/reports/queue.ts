import { count, countDistinct, desc, eq, inArray, min, sql } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { postPath, profilePath, projectPath } from '#domain/web/page-paths.ts';
import { projects } from '#server/building/projects/tables.ts';
import { hasOnTeam } from '#server/building/projects/team.ts';
import { isOrganiser } from '#server/contest/contests/organisers.ts';
import { authorColumns, users } from '#server/people/profiles/tables.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { numberedPage, type PageQuery } from '#server/platform/http/paging.ts';
import { reported } from './subjects.ts';
import { reports } from './tables.ts';

type Queue = ReplyOf<'GET /api/admin/reports'>;

const SHOWN = 20;

export async function readQueue(
  db: Db,
  query: PageQuery & { dealt_with?: boolean },
  viewerId: string,
): Promise<Queue> {
  const all = reported(db);
  const wanted = eq(all.isWaiting, !query.dealt_with);
  const { total } = onlyRow(
    await db
      .select({ total: countDistinct(sql`(${all.kind}, ${all.subject})`) })
      .from(all)
      .where(wanted),
  );
  const { from, to, ...page } = numberedPage(query, 'reports', total);
  const groups = await db
    .select({
      count: count(),
      ids: sql<number[]>`(array_agg(${all.id} order by ${all.id} desc))[1:${sql.raw(`${SHOWN}`)}]`,
    })
    .from(all)
    .where(wanted)
    .groupBy(all.kind, all.subject)
    .orderBy(...(query.dealt_with ? [sql`max(${all.id}) desc`] : [desc(count()), min(all.id)]))
    .limit(to - from)
    .offset(from);
  return { ...page, data: await describe(db, groups, viewerId) };
}

/** Each group has the ids of its latest reports, newest first. */
async function describe(
  db: Db,
  groups: { count: number; ids: number[] }[],
  viewerId: string,
): Promise<Queue['data']> {
  const isShown = inArray(
    reports.id,
    groups.flatMap(({ ids }) => ids),
  );
  const filed = await db
    .select({ report: reports, reporter: authorColumns })
    .from(reports)
    .innerJoin(users, eq(users.id, reports.reporterId))
    .where(isShown)
    .orderBy(desc(reports.id));
  const newest = groups.flatMap(({ ids }) => ids.slice(0, 1));
  const subjects = await db.select().from(reported(db, inArray(reports.id, newest)));
  const authorIds = subjects.map(({ authorId }) => authorId);
  const authors = await db
    .select({ ...authorColumns, banned: users.isBanned, is_organiser: isOrganiser })
    .from(users)
    .where(inArray(users.id, authorIds));
  const own = await db.select({ id: projects.id }).from(projects).where(hasOnTeam(db, viewerId));

  return groups.flatMap(({ count, ids }) => {
    const found = subjects.find(({ id }) => id === ids[0]);
    const author = authors.find(({ id }) => id === found?.authorId);
    if (!found || !author) return [];
    const { kind, subject, title, text, postId, name } = found;
    const isAboutViewer =
      author.id === viewerId || (kind === 'project' && own.some(({ id }) => `${id}` === subject));
    const pathOf = kind === 'project' ? projectPath : profilePath;
    return {
      kind,
      id: subject,
      title,
      text,
      path: postId ? postPath(name, postId) : pathOf(name),
      is_taken_down: found.isTakenDown,
      author,
      count,
      newest_id: found.id,
      reports: filed
        .filter(({ report }) => ids.includes(report.id))
        .map(({ report: { id, category, note, at }, reporter }) => ({
          id,
          category,
          note,
          at: new Date(at).toISOString(),
          reporter: isAboutViewer ? null : reporter,
        })),
    };
  });
}
