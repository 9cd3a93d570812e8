import { and, eq, isNull, notInArray, or } from 'drizzle-orm';
import type { z } from 'zod';
import type { submitProject } from '#domain/api/submissions.ts';
import type { RepoCheck } from '#domain/api/types.ts';
import { repoObstacle } from '#domain/building/repo-checks.ts';
import { type Address, POOL_KIND } from '#domain/points/staking.ts';
import { plural } from '#domain/text/display.ts';
import {
  CONNECT_PROJECT_WALLET,
  LEFT_CONTEST,
  NEEDS_WHITELIST,
  SELECT_PROJECT,
  SELECT_TRACK,
} from '#domain/text/messages.ts';
import {
  type ContestRow,
  readContestRow,
  requireOngoing,
  UNKNOWN_CONTEST,
} from '#server/contest/contests/contest-row.ts';
import { type Db, notify } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError, refuseField, refuseFields } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { addPools, orderPoolSync } from '#server/points/staking/pool-sync.ts';
import { builders } from '../builders/tables.ts';
import { lockOwnProject, reviseProject } from '../projects/project-row.ts';
import { type ProjectRow, projectRepos } from '../projects/tables.ts';
import { verifyRepos } from '../repos/verify-repos.ts';
import { countSubmissions } from './lists.ts';

type Choices = z.output<typeof submitProject.body>;
type Entrant = ProjectRow & { wallet: Address };

/** Resolves to the project's id. One that is submitted already is left as it is. */
export async function submit(
  services: Services,
  viewer: Viewer,
  choices: Choices,
): Promise<number> {
  const { db, clock, wallClock } = services;
  // GitHub is asked between two transactions, so the second judges everything afresh.
  const first = await db.transaction((tx) => admit(tx, viewer, choices, clock.now()));
  if (first.submittedAt !== null) return first.id;
  const checks = await verifyRepos(services, first);

  return db.transaction(async (tx) => {
    const now = clock.now();
    const { id, wallet, submittedAt } = await admit(tx, viewer, choices, now);
    if (submittedAt !== null) return id;
    await requireVerified(tx, id, checks);
    await reviseProject(tx, id, { trackId: choices.track_id, submittedAt: now });
    await addPools(tx, POOL_KIND.project, [wallet]);
    await orderPoolSync(tx, wallClock.now());
    await notify(tx, 'chain');
    return id;
  });
}

/** Locks the builder, for the limit, and then the project, and refuses unless it may enter. */
async function admit(tx: Db, viewer: Viewer, choices: Choices, now: number): Promise<Entrant> {
  const own = eq(builders.userId, viewer.id);
  const [builder] = await tx.select().from(builders).where(own).for('no key update');
  const project = choices.project_id ? await lockOwnProject(tx, viewer, choices.project_id) : null;
  if (project?.wallet && project.submittedAt !== null)
    return { ...project, wallet: project.wallet };

  const contest = await readContestRow(tx);
  requireOngoing(contest, now);
  if (!builder) throw new ApiError(403, NEEDS_WHITELIST);
  if (builder.hasLeft) throw new ApiError(403, LEFT_CONTEST);
  if (builder.banned || project?.banned) {
    throw new ApiError(403, 'The organiser has banned this entry from the contest.');
  }
  const entrant = requireChoices(contest, project, choices);
  if ((await countSubmissions(tx, viewer.id)) >= contest.maxSubmissions) {
    const limit = plural(contest.maxSubmissions, 'submission');
    throw new ApiError(403, `You have reached this contest’s limit of ${limit}.`);
  }
  return entrant;
}

function requireChoices(
  contest: ContestRow,
  project: ProjectRow | null,
  choices: Choices,
): Entrant {
  const faults: Record<string, string> = {};
  if (!project?.wallet) faults.project_id = project ? CONNECT_PROJECT_WALLET : SELECT_PROJECT;
  if (!contest.tracks.some(({ id }) => id === choices.track_id)) faults.track_id = SELECT_TRACK;
  if (choices.contest_id !== contest.id) faults.contest_id = UNKNOWN_CONTEST;
  if (!project?.wallet || Object.keys(faults).length > 0) throw refuseFields(faults);
  return { ...project, wallet: project.wallet };
}

/** Each repository that the locked project links now must have passed, and still be its own. */
async function requireVerified(tx: Db, projectId: number, checks: RepoCheck[]): Promise<void> {
  const obstacle = repoObstacle(checks);
  if (obstacle) throw refuseField('project_id', obstacle);
  const unproved = checks.filter((check) => check.validation_status !== 'VERIFIED');
  if (unproved.length > 0) {
    const names = unproved.map((check) => check.full_name).join(', ');
    throw refuseField('project_id', `Please verify that you control ${names}.`);
  }
  const checked = checks.map((check) => check.repo_id);
  const changed = or(isNull(projectRepos.verifiedAt), notInArray(projectRepos.repoId, checked));
  if ((await tx.$count(projectRepos, and(eq(projectRepos.projectId, projectId), changed))) > 0) {
    const problem = 'The project’s repositories changed while they were being checked.';
    throw refuseField('project_id', `${problem} Please submit again.`);
  }
}
