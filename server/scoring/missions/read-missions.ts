import type { Mission, MissionTask } from '#domain/api/types.ts';
import { SECOND } from '#domain/time.ts';
import type { CatchUp } from '#server/platform/chain/indexer.ts';
import { askChain } from '#server/platform/chain/outage.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import type { ScanActivity } from '../contract-activity/scanner.ts';
import { type Entry, readBoard } from './board.ts';
import { type Definition, MISSION_NAMES, MISSIONS, type Side, type TaskName } from './catalogue.ts';
import { readConcernedProjects } from './facts.ts';

/** The means to bring the database up to the chain. */
export interface ChainReaders {
  catchUp: CatchUp;
  scanActivity: ScanActivity;
}

const COUNTS_CALLERS: TaskName[] = ['dau_gt_10_achieved', 'staked_project_growth_progress'];
/** A backfill that takes longer goes on in the background. */
const LONGEST_SCAN = 5 * SECOND;

/** Of the weeks before last, or before the viewer came, only those that were completed stay on the list. */
export async function listMissions(
  services: Services,
  viewer: Viewer,
  side: Side,
  projectId?: number,
): Promise<Mission[]> {
  const board = await readBoard(services, viewer, side);
  const projectIds = board.flatMap((entry) => entry.projectId ?? []);
  if (projectId !== undefined && !projectIds.includes(projectId)) {
    throw refuseField('project_id', 'no_such_entry', 404);
  }
  const isListed = ({ mission, weeksAgo, isBeforeTheirTime, projectId: own }: Entry): boolean =>
    own === undefined
      ? (weeksAgo <= 1 && !isBeforeTheirTime) || mission.tasks.every(({ completed }) => completed)
      : own === (projectId ?? projectIds[0]);
  return board.filter(isListed).map(({ mission }) => mission);
}

export async function readMission(
  services: Services,
  viewer: Viewer,
  id: string,
): Promise<Mission> {
  const board = await readBoard(services, viewer, definitionOf(id).side);
  const found = board.find(({ mission }) => mission.id === id);
  if (!found) throw noSuchMission();
  return found.mission;
}

export async function checkTask(
  services: Services,
  readers: ChainReaders,
  viewer: Viewer,
  id: string,
): Promise<MissionTask> {
  await readChainFor(services, readers, viewer, id);
  const board = await readBoard(services, viewer, definitionOf(id).side);
  const task = board.flatMap(({ mission }) => mission.tasks).find((one) => one.id === id);
  if (!task) throw noSuchMission();
  return task;
}

/** Takes in whatever was mined up to now that bears on this mission or task. */
export async function readChainFor(
  { db }: Services,
  { catchUp, scanActivity }: ChainReaders,
  viewer: Viewer,
  id: string,
): Promise<void> {
  const { side, tasks } = definitionOf(id);
  await askChain(catchUp());
  if (!tasks.some((task) => COUNTS_CALLERS.includes(task))) return;
  const projectIds = (await readConcernedProjects(db, viewer, side)).map((project) => project.id);
  await askChain(scanActivity({ projectIds, stopping: AbortSignal.timeout(LONGEST_SCAN) }));
}

/** The id of a mission, and of each of its tasks, starts with the mission's name. */
function definitionOf(id: string): Definition {
  const name = MISSION_NAMES.find((candidate) => id.startsWith(candidate));
  if (!name) throw noSuchMission();
  return MISSIONS[name];
}

function noSuchMission(): ApiError {
  return new ApiError(404, 'no_such_mission');
}
