import { eq } from 'drizzle-orm';
import type { Program } from '#domain/api/types.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { type Page, type PageQuery, pageOfList, readPage } from '#server/platform/http/paging.ts';
import { readNamedContest } from '../contests/contest-row.ts';
import { programs } from './tables.ts';

const LATEST = { name: 'programs', key: programs.startsAt, tie: programs.id, descending: true };

export async function readPrograms(
  db: Db,
  query: PageQuery & { name?: string; order_by?: 'latest' | 'next' },
  now: number,
): Promise<Page<Program>> {
  const contest = await readNamedContest(db, { contest_name: query.name });
  const name = query.order_by === 'next' ? 'next programs' : LATEST.name;
  if (!contest.isProgramEnabled) return pageOfList(query, name, []);
  if (query.order_by !== 'next') return readAllPrograms(db, query);
  const rows = await db.select().from(programs).orderBy(programs.startsAt, programs.id);
  const coming = rows.filter(({ startsAt }) => startsAt >= now);
  const past = rows.filter(({ startsAt }) => startsAt < now).reverse();
  return pageOfList(query, name, [...coming, ...past].map(toProgram));
}

export async function readAllPrograms(db: Db, query: PageQuery): Promise<Page<Program>> {
  const page = await readPage(query, LATEST, {
    rows: ({ position, after, orderBy, limit, offset }) =>
      db
        .select({ program: programs, position })
        .from(programs)
        .where(after)
        .orderBy(...orderBy)
        .limit(limit)
        .offset(offset),
    total: () => db.$count(programs),
  });
  return { ...page, data: page.data.map(({ program }) => toProgram(program)) };
}

export async function readProgram(db: Db, id: number): Promise<Program> {
  const [row] = await db.select().from(programs).where(eq(programs.id, id));
  if (!row) throw new ApiError(404, 'no_such_program');
  return toProgram(row);
}

function toProgram({
  imageId,
  imageUrl,
  startsAt,
  ...rest
}: typeof programs.$inferSelect): Program {
  return {
    ...rest,
    image_id: imageId,
    image_url: imageUrl,
    start: new Date(startsAt).toISOString(),
  };
}
