import { eq } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { memberLikes, members } from './community/tables.ts';
import { follows } from './follows/tables.ts';
import { intentSequences } from './intents/tables.ts';
import { notificationSettings, notifications } from './notifications/tables.ts';
import { namedVisitors, views, viewTotals, visits } from './profile-views/tables.ts';
import { achievements, formerUsernames, pictures } from './profiles/tables.ts';
import { entries, resumes } from './resumes/tables.ts';
import { uploads } from './uploads/tables.ts';

/** This area's rows that go with their account. */
export const PEOPLE_ROWS = [
  pictures.userId,
  achievements.userId,
  formerUsernames.userId,
  follows.followerId,
  follows.followeeId,
  uploads.userId,
  intentSequences.userId,
  members.userId,
  memberLikes.userId,
  memberLikes.likerId,
  resumes.userId,
  entries.userId,
  viewTotals.userId,
  views.userId,
  visits.userId,
  visits.visitorId,
  namedVisitors.userId,
  notifications.userId,
  notifications.actorId,
  notificationSettings.userId,
];

/** There can be any number of follows and notifications, so a job erases those in steps. */
export async function erasePeopleRows(tx: Db, userId: string): Promise<void> {
  const columns = PEOPLE_ROWS.filter(({ table }) => table !== follows && table !== notifications);
  for (const column of columns) await tx.delete(column.table).where(eq(column, userId));
}
