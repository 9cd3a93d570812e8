import { eq } from 'drizzle-orm';
import { builders } from '#server/building/builders/tables.ts';
import { projects } from '#server/building/projects/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Subject } from './tables.ts';

/** The index that cards show and weights follow. */
export async function publishedIndex(db: Db, { userId, projectId }: Subject): Promise<number> {
  const table = userId ? builders : projects;
  const isSubject = userId ? eq(builders.userId, userId) : eq(projects.id, projectId ?? 0);
  const [row] = await db.select({ index: table.buildIndex }).from(table).where(isSubject);
  return row?.index ?? 0;
}
