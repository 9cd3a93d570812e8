import { eq, inArray, or } from 'drizzle-orm';
import { projects } from '#server/building/projects/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { indexSubjects } from './tables.ts';

/** The user's own index, and those of their projects. */
export async function eraseIndexes(tx: Db, userId: string): Promise<void> {
  const own = tx.select({ id: projects.id }).from(projects).where(eq(projects.ownerId, userId));
  await tx
    .delete(indexSubjects)
    .where(or(eq(indexSubjects.userId, userId), inArray(indexSubjects.projectId, own)));
}
