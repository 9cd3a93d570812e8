import { and, eq } from 'drizzle-orm';
import { MAX_PROJECTS_PER_USER } from '#domain/building/project.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { users } from '#server/people/profiles/tables.ts';
import { lockUntilCommit, notifyUsers } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { builders } from '../builders/tables.ts';
import { lockTeamProject, reviseProject } from '../projects/project-row.ts';
import { projects, projectTeammates } from '../projects/tables.ts';
import { readTeam } from '../projects/team.ts';
import { requireChangeable } from '../projects/write-links.ts';
import { countSubmissions } from '../submissions/lists.ts';
import { tellOfTeam } from './tell-team.ts';

/**
 * The owner and a teammate change places. A submitted project goes only to someone who could have
 * submitted it, and keeps its wallet, which is its pool's key. Any other loses its wallet, so that
 * the new owner submits it with one of their own. Says whether a submitted one changed hands.
 */
export async function changeOwner(
  inTx: Services,
  viewer: Viewer,
  id: number,
  toId: string,
): Promise<boolean> {
  const { db: tx, clock } = inTx;
  // The locks of deleting that account, creating a project and submitting one, in their order.
  const [heir] = await tx.select().from(users).where(eq(users.id, toId)).for('key share');
  await lockUntilCommit(tx, `projects:${toId}`);
  const theirs = eq(builders.userId, toId);
  const [builder] = await tx.select().from(builders).where(theirs).for('no key update');
  const project = await lockTeamProject(tx, viewer, id);
  if (project.ownerId === toId) return false;
  if (project.ownerId !== viewer.id) throw new ApiError(403, 'not_your_project');
  const team = await readTeam(tx, project);
  if (!heir || !team.includes(toId)) throw refuseField('user_id', 'heir_not_teammate');

  const { username } = heir;
  const isEntry = project.submittedAt !== null;
  if (project.banned) throw new ApiError(403, 'banned_project_keeps_owner');
  await requireChangeable(tx, project, 'teammates', clock.now());
  if (
    heir.isBanned ||
    (await tx.$count(projects, eq(projects.ownerId, toId))) >= MAX_PROJECTS_PER_USER
  ) {
    throw new ApiError(403, { code: 'heir_cannot_own', username });
  }
  if (isEntry && (!builder || builder.hasLeft || builder.banned)) {
    throw new ApiError(403, { code: 'heir_not_builder', username });
  }
  const { maxSubmissions: max } = await readContestRow(tx);
  if (isEntry && !project.withdrawnAt && (await countSubmissions(tx, toId)) >= max) {
    throw new ApiError(403, { code: 'heir_is_full', username, max });
  }

  await tx
    .update(projectTeammates)
    .set({ userId: viewer.id })
    .where(and(eq(projectTeammates.projectId, id), eq(projectTeammates.userId, toId)));
  await reviseProject(tx, id, {
    ownerId: toId,
    clientId: null,
    ...(isEntry ? { handedOverAt: new Date(clock.now()) } : { wallet: null }),
  });
  await tellOfTeam(inTx, project, { event: 'handed', userId: toId, actorId: viewer.id });
  await notifyUsers(tx, team);
  return isEntry;
}
