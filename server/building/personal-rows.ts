import { eq } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { pastTeammates, projectTeammates, teamInvitations } from './projects/tables.ts';
import { repoChallenges } from './repos/tables.ts';

/** This area's rows that go with their account. */
export const BUILDING_ROWS = [
  projectTeammates.userId,
  teamInvitations.userId,
  pastTeammates.userId,
  repoChallenges.userId,
];

export async function eraseBuildingRows(tx: Db, userId: string): Promise<void> {
  for (const column of BUILDING_ROWS) await tx.delete(column.table).where(eq(column, userId));
}
