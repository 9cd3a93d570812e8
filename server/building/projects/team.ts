import type { SQL } from 'drizzle-orm';
import { eq, inArray, or } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { type ProjectRow, projects, projectTeammates } from './tables.ts';

/** Of a row of `projects`: the user owns it, or is a teammate now. */
export function hasOnTeam(db: Db, userId: string): SQL | undefined {
  const listedIn = db
    .select({ id: projectTeammates.projectId })
    .from(projectTeammates)
    .where(eq(projectTeammates.userId, userId));
  return or(eq(projects.ownerId, userId), inArray(projects.id, listedIn));
}

/** The ids of its owner and its teammates. */
export async function readTeam(db: Db, { id, ownerId }: ProjectRow): Promise<string[]> {
  const mates = await db.select().from(projectTeammates).where(eq(projectTeammates.projectId, id));
  return [ownerId, ...mates.map(({ userId }) => userId)];
}
