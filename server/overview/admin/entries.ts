// Corrections to a submitted project.

import {
  deletedName,
  lockProject,
  noSuchProject,
  reviseProject,
} from '#server/building/projects/project-row.ts';
import type { ProjectRow } from '#server/building/projects/tables.ts';
import { reinstate, withdraw } from '#server/building/submissions/withdraw.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { orderPoolSync } from '#server/points/staking/pool-sync.ts';
import { readAfresh } from '#server/scoring/build-index/read-afresh.ts';
import { requireUnsettled } from './unsettled.ts';

/** `owner` is given when the project must be theirs. */
export async function lockEntry(tx: Db, id: number, owner?: Viewer): Promise<ProjectRow> {
  await requireUnsettled(tx);
  const project = await lockProject(tx, id);
  if (!project) throw noSuchProject();
  if (owner && owner.id !== project.ownerId) throw new ApiError(403, 'not_your_project');
  if (project.submittedAt === null) throw new ApiError(400, 'not_submitted');
  if (project.projectName === deletedName(id)) throw new ApiError(400, 'project_stays_closed');
  // Or its repositories would earn again in another project.
  if (owner && project.banned) throw new ApiError(403, 'banned_project_stays_in');
  return project;
}

export async function setWithdrawn(
  tx: Db,
  { clock, wallClock }: Services,
  { id, withdrawn, owner }: { id: number; withdrawn: boolean; owner?: Viewer },
): Promise<Deed> {
  const project = await lockEntry(tx, id, owner);
  if (!!project.withdrawnAt === withdrawn) return null;
  await (withdrawn ? withdraw : reinstate)(tx, project, clock.now());
  // Meanwhile its weeks were read without its repositories.
  if (!withdrawn) await readAfresh(tx, id, clock.now());
  await orderPoolSync(tx, wallClock.now());
  return {
    action: withdrawn ? 'project.withdraw' : 'project.reinstate',
    target: project.projectName,
    subjectId: owner ? null : project.ownerId,
  };
}

export async function setTrack(tx: Db, id: number, trackId: number): Promise<Deed> {
  const project = await lockEntry(tx, id);
  const { tracks } = await readContestRow(tx);
  const [from, to] = [project.trackId, trackId].map((one) =>
    tracks.find((track) => track.id === one),
  );
  if (!to) throw refuseField('track_id', 'unknown_track');
  if (from === to) return null;
  await reviseProject(tx, id, { trackId });
  const target = `${project.projectName}, from ${from?.title ?? 'none'} to ${to.title}`;
  return { action: 'project.track', target, subjectId: project.ownerId };
}
