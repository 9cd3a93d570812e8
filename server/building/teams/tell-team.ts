import { and, eq, inArray } from 'drizzle-orm';
import type { ValuesOf } from '#domain/people/notifications.ts';
import { notifications } from '#server/people/notifications/tables.ts';
import { type Note, tell, withdrawAll } from '#server/people/notifications/tell.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Services } from '#server/platform/services.ts';
import { type ProjectRow, teamInvitations } from '../projects/tables.ts';

type Invited = Pick<ProjectRow, 'id' | 'ownerId' | 'projectName' | 'title'>;

/** The project is its cause, so asking the same person again is no news. */
export function invitationNote(project: Invited, userId: string, at: number): Note {
  const values = { name: project.projectName, title: project.title };
  return { kind: 'invited', cause: `${project.id}`, userId, actorId: project.ownerId, values, at };
}

/** Takes their notifications too. Without `userIds`, all end. Resolves to those that were open. */
export async function endInvitations(
  tx: Db,
  projectId: number,
  userIds?: string[],
): Promise<(typeof teamInvitations.$inferSelect)[]> {
  const chosen = userIds && inArray(teamInvitations.userId, userIds);
  const ended = await tx
    .delete(teamInvitations)
    .where(and(eq(teamInvitations.projectId, projectId), chosen))
    .returning();
  if (ended.length === 0) return [];
  const { userId, kind, cause } = notifications;
  const told = ended.map((invitation) => invitation.userId);
  await withdrawAll(tx, and(inArray(userId, told), eq(kind, 'invited'), eq(cause, `${projectId}`)));
  return ended;
}

/** `db` is the transaction that has locked the project. */
export function tellOfTeam(
  { db, clock, wallClock }: Services,
  { id, version, projectName: name, title }: ProjectRow,
  { event, ...people }: { event: ValuesOf<'team'>['event']; userId: string; actorId: string },
): Promise<void> {
  const news = { cause: `${id}:${version}`, values: { event, name, title }, at: clock.now() };
  return tell(db, [{ kind: 'team', ...news, ...people }], wallClock.now());
}
