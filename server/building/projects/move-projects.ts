import { and, eq, inArray, or } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { endInvitations } from '../teams/tell-team.ts';
import { reviseProject } from './project-row.ts';
import { isSubmitted, pastTeammates, projects, projectTeammates } from './tables.ts';
import { hasOnTeam } from './team.ts';

/**
 * Puts another account in the user's place, as an owner or a teammate. With `only`, it takes those
 * projects, and any that the user has submitted. Resolves to the projects that it changed.
 */
export async function moveProjects(
  tx: Db,
  fromId: string,
  toId: string,
  only?: number[],
): Promise<number[]> {
  const chosen =
    only && or(inArray(projects.id, only), and(isSubmitted, eq(projects.ownerId, fromId)));
  const moving = await tx
    .select()
    .from(projects)
    .where(and(hasOnTeam(tx, fromId), chosen))
    .orderBy(projects.id)
    .for('update');
  for (const { id, ownerId, submittedAt } of moving) {
    const listing = (userId: string) =>
      and(eq(projectTeammates.projectId, id), eq(projectTeammates.userId, userId));
    await endInvitations(tx, id, [toId]);
    await tx.delete(projectTeammates).where(listing(toId));
    if (ownerId === toId) await tx.delete(projectTeammates).where(listing(fromId));
    else await tx.update(projectTeammates).set({ userId: toId }).where(listing(fromId));
    // The old wallet's calls must not become an outsider's.
    if (submittedAt !== null) {
      await tx
        .insert(pastTeammates)
        .values({ projectId: id, userId: fromId })
        .onConflictDoNothing();
    }
    const isOwn = ownerId === fromId;
    await reviseProject(tx, id, isOwn ? { ownerId: toId, clientId: null } : {});
  }
  // Nor may the work of their GitHub account, on teams that they have left.
  for (const past of await tx
    .select()
    .from(pastTeammates)
    .where(eq(pastTeammates.userId, fromId))) {
    await tx
      .insert(pastTeammates)
      .values({ ...past, userId: toId })
      .onConflictDoNothing();
  }
  return moving.map(({ id }) => id);
}
