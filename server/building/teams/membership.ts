// Only `project_teammates` counts anywhere, and a person gets there only by accepting.
import { and, eq } from 'drizzle-orm';
import { holdAccount } from '#server/people/profiles/accounts.ts';
import { type Db, notifyUsers } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { lockProject, noSuchProject, reviseProject } from '../projects/project-row.ts';
import { type ProjectRow, pastTeammates, projectTeammates } from '../projects/tables.ts';
import { readTeam } from '../projects/team.ts';
import { requireChangeable } from '../projects/write-links.ts';
import { endInvitations, tellOfTeam } from './tell-team.ts';

/** Of a locked project. Says whether they were one. */
export async function dropTeammate(tx: Db, project: ProjectRow, userId: string): Promise<boolean> {
  const dropped = await tx
    .delete(projectTeammates)
    .where(and(eq(projectTeammates.projectId, project.id), eq(projectTeammates.userId, userId)))
    .returning();
  if (dropped.length > 0 && project.submittedAt !== null) {
    await tx.insert(pastTeammates).values(dropped).onConflictDoNothing();
  }
  return dropped.length > 0;
}

/** Once it is answered, a repeat changes nothing: declining never takes anyone off a team. */
export function answerInvitation(
  services: Services,
  viewer: Viewer,
  id: number,
  accepted: boolean,
): Promise<void> {
  return changeOwnPlace(services, viewer, id, async (tx, project) => {
    const [invitation] = await endInvitations(tx, id, [viewer.id]);
    if (!accepted) return invitation && 'declined';
    if ((await readTeam(tx, project)).includes(viewer.id)) return undefined;
    if (!invitation) throw new ApiError(403, 'not_invited');
    await requireChangeable(tx, project, 'teammates', services.clock.now());
    await tx.insert(projectTeammates).values(invitation);
    return 'joined';
  });
}

/** Also after the contest's end: nobody has to stay named on a project. */
export function leaveTeam(services: Services, viewer: Viewer, id: number): Promise<void> {
  return changeOwnPlace(services, viewer, id, async (tx, project) => {
    if (project.ownerId === viewer.id) throw new ApiError(403, 'owner_stays');
    return (await dropTeammate(tx, project, viewer.id)) ? 'left' : undefined;
  });
}

/** `change` resolves to what the owner is told, if it changed anything. */
function changeOwnPlace(
  services: Services,
  viewer: Viewer,
  id: number,
  change: (tx: Db, project: ProjectRow) => Promise<'joined' | 'declined' | 'left' | undefined>,
): Promise<void> {
  return services.db.transaction(async (tx) => {
    await holdAccount(tx, viewer.id);
    const project = await lockProject(tx, id);
    if (!project) throw noSuchProject();
    const event = await change(tx, project);
    if (!event) return;
    await reviseProject(tx, id);
    const people = { userId: project.ownerId, actorId: viewer.id };
    await tellOfTeam({ ...services, db: tx }, project, { event, ...people });
    await notifyUsers(tx, [viewer.id, ...(await readTeam(tx, project))]);
  });
}
