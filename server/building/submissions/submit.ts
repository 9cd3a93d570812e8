import { and, eq, isNull, notInArray, or } from 'drizzle-orm';
import type { z } from 'zod';
import type { submitProject } from '#domain/api/submissions.ts';
import type { RepoCheck } from '#domain/api/types.ts';
import { repoRefusal } from '#domain/building/repo-checks.ts';
import { areSubmissionsClosed } from '#domain/contest/schedule.ts';
import { type Address, POOL_KIND } from '#domain/points/staking.ts';
import {
  type ContestRow,
  readContestRow,
  requireOngoing,
  scheduleOf,
} from '#server/contest/contests/contest-row.ts';
import { withdrawUnfinished } from '#server/people/notifications/unfinished.ts';
import { type Db, notify } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import type { Fault } from '#server/platform/http/api-error.ts';
import { ApiError, refuseField, refuseFields } from '#server/platform/http/api-error.ts';
import { addPools, orderPoolSync } from '#server/points/staking/pool-sync.ts';
import { builders } from '../builders/tables.ts';
import { lockOwnProject, reviseProject } from '../projects/project-row.ts';
import { type ProjectRow, projectRepos } from '../projects/tables.ts';
import { verifyRepos } from '../repos/verify-repos.ts';
import type { BuildingServices } from '../services.ts';
import { countSubmissions } from './lists.ts';

type Choices = z.output<typeof submitProject.body>;
type Entrant = ProjectRow & { wallet: Address };

/** Resolves to the project's id. One that is submitted already is left as it is. */
export async function submit(
  services: BuildingServices,
  viewer: Viewer,
  choices: Choices,
): Promise<number> {
  const { db, clock, wallClock } = services;
  // GitHub is asked between two transactions, so the second judges everything afresh.
  // Only the deadline goes by when the request came, so that a slow GitHub makes nobody late.
  const cameAt = clock.now();
  const first = await db.transaction((tx) => admit(tx, viewer, choices, { cameAt, now: cameAt }));
  if (first.submittedAt !== null) return first.id;
  const checks = await verifyRepos(services, first);

  return db.transaction(async (tx) => {
    const now = clock.now();
    const { id, wallet, submittedAt } = await admit(tx, viewer, choices, { cameAt, now });
    if (submittedAt !== null) return id;
    await requireVerified(tx, id, checks);
    await reviseProject(tx, id, { trackId: choices.track_id, submittedAt: now });
    await addPools(tx, POOL_KIND.project, [wallet]);
    await orderPoolSync(tx, wallClock.now());
    await withdrawUnfinished(tx, viewer.id);
    await notify(tx, 'chain');
    return id;
  });
}

/** Locks the builder, for the limit, and then the project, and refuses unless it may enter. */
async function admit(
  tx: Db,
  viewer: Viewer,
  choices: Choices,
  { cameAt, now }: { cameAt: number; now: number },
): Promise<Entrant> {
  const own = eq(builders.userId, viewer.id);
  const [builder] = await tx.select().from(builders).where(own).for('no key update');
  const project = choices.project_id ? await lockOwnProject(tx, viewer, choices.project_id) : null;
  if (project?.withdrawnAt) throw new ApiError(403, 'project_withdrawn');
  if (project?.wallet && project.submittedAt !== null)
    return { ...project, wallet: project.wallet };

  const contest = await readContestRow(tx);
  requireOngoing(contest, now);
  if (areSubmissionsClosed(scheduleOf(contest), cameAt, project?.isLetInLate)) {
    throw new ApiError(403, 'submissions_closed');
  }
  if (!builder) throw new ApiError(403, 'needs_whitelist');
  if (builder.hasLeft) throw new ApiError(403, 'left_contest');
  if (builder.banned || project?.banned) {
    throw new ApiError(403, 'entry_banned');
  }
  const entrant = requireChoices(contest, project, choices);
  if ((await countSubmissions(tx, viewer.id)) >= contest.maxSubmissions) {
    throw new ApiError(403, { code: 'too_many_submissions', max: contest.maxSubmissions });
  }
  return entrant;
}

function requireChoices(
  contest: ContestRow,
  project: ProjectRow | null,
  choices: Choices,
): Entrant {
  const faults: Fault[] = [];
  if (!project?.wallet)
    faults.push(['project_id', project ? 'project_needs_wallet' : 'project_required']);
  if (!contest.tracks.some(({ id }) => id === choices.track_id))
    faults.push(['track_id', 'track_required']);
  if (choices.contest_id !== contest.id) faults.push(['contest_id', 'unknown_contest']);
  if (!project?.wallet || faults.length > 0) throw refuseFields(faults);
  return { ...project, wallet: project.wallet };
}

/** Each repository that the locked project links now must have passed, and still be its own. */
async function requireVerified(tx: Db, projectId: number, checks: RepoCheck[]): Promise<void> {
  const obstacle = repoRefusal(checks);
  if (obstacle) throw refuseField('project_id', obstacle);
  const unproved = checks.filter((check) => check.validation_status !== 'VERIFIED');
  if (unproved.length > 0) {
    const names = unproved.map((check) => check.full_name);
    throw refuseField('project_id', { code: 'repos_not_verified', names });
  }
  const checked = checks.map((check) => check.repo_id);
  const changed = or(isNull(projectRepos.verifiedAt), notInArray(projectRepos.repoId, checked));
  if ((await tx.$count(projectRepos, and(eq(projectRepos.projectId, projectId), changed))) > 0) {
    throw refuseField('project_id', 'repos_changed');
  }
}
