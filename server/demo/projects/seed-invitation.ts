import { eq } from 'drizzle-orm';
import { projects, teamInvitations } from '#server/building/projects/tables.ts';
import { invitationNote } from '#server/building/teams/tell-team.ts';
import { tell } from '#server/people/notifications/tell.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { idIn } from '../id-in.ts';
import type { Plan } from '../plan.ts';

/** The sample builder has an invitation to answer. */
export async function seedInvitation(tx: Db, plan: Plan, now: number): Promise<void> {
  const userId = idIn(new Map(plan.builders.map(({ username, id }) => [username, id])), 'miraok');
  const project = onlyRow(await tx.select().from(projects).where(eq(projects.title, 'Clubpurse')));
  await tx.insert(teamInvitations).values({ projectId: project.id, userId, place: 0 });
  await tell(tx, [invitationNote(project, userId, now)], now);
}
