import type { SQL } from 'drizzle-orm';
import { eq, inArray, or } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { projects, projectTeammates } from './tables.ts';

/** Of a row of `projects`: the user owns it, or is listed as a teammate now. */
export function hasOnTeam(db: Db, userId: string): SQL | undefined {
  const listedIn = db
    .select({ id: projectTeammates.projectId })
    .from(projectTeammates)
    .where(eq(projectTeammates.userId, userId));
  return or(eq(projects.ownerId, userId), inArray(projects.id, listedIn));
}
