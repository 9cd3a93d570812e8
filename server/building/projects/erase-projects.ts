import { and, eq, isNull } from 'drizzle-orm';
import { eraseTeamNotifications } from '#server/people/notifications/erase-notifications.ts';
import { passOnImages } from '#server/people/uploads/attachments.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import type { BuildingServices } from '../services.ts';
import { endInvitations } from '../teams/tell-team.ts';
import { eraseSnapshot } from './at-deadline.ts';
import { deletedName, reviseProject } from './project-row.ts';
import { recordOwnReleases } from './repo-releases.ts';
import {
  awardedTags,
  projectContracts,
  projectRepos,
  projects,
  projectTeammates,
  teamInvitations,
} from './tables.ts';

/** A submitted project stays as a closed pool without its content, as people may have staked on it. */
export async function eraseProjects(
  tx: Db,
  owner: Viewer,
  now: number,
  onProjectDropping: BuildingServices['onProjectDropping'],
): Promise<void> {
  const own = await tx.select().from(projects).where(eq(projects.ownerId, owner.id)).for('update');
  for (const { id, submittedAt } of own) {
    await onProjectDropping(tx, id);
    await endInvitations(tx, id);
    if (submittedAt === null) {
      await tx.delete(projects).where(eq(projects.id, id));
      continue;
    }
    const repos = await tx.delete(projectRepos).where(eq(projectRepos.projectId, id)).returning();
    await recordOwnReleases(tx, repos, now);
    // Verified contracts stay, or their callers would earn again for another project.
    await tx
      .delete(projectContracts)
      .where(and(eq(projectContracts.projectId, id), isNull(projectContracts.verifiedAt)));
    await tx.delete(projectTeammates).where(eq(projectTeammates.projectId, id));
    await tx.delete(awardedTags).where(eq(awardedTags.projectId, id));
    await eraseSnapshot(tx, id);
    await reviseProject(tx, id, {
      projectName: deletedName(id),
      title: 'Deleted project',
      introduction: '',
      story: '',
      screenshotIds: [],
      demoUrl: null,
      slidesUrl: null,
      tags: [],
      coverImageId: null,
      videoUrl: null,
      searchText: '',
      banned: true,
      weeklyScores: [],
      buildIndex: 0,
      activeScore: 0,
    });
  }
  for (const table of [projectTeammates, teamInvitations]) {
    for (const { projectId } of await tx.select().from(table).where(eq(table.userId, owner.id))) {
      await reviseProject(tx, projectId);
    }
  }
  await eraseTeamNotifications(
    tx,
    own.map(({ projectName }) => projectName),
  );
  await passOnImages(tx, owner.id);
}
