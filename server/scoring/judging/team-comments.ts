import { eq } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { type Panel, type PanelReview, readPanel } from './panel.ts';
import { reviews } from './tables.ts';

function forTeams(panel: Panel): PanelReview[] {
  return panel.reviews
    .filter(({ status }) => status !== 'conflict' && status !== 'stepped_back')
    .filter(({ judge, isForTeam, comment }) => judge.isCounted && isForTeam && comment);
}

export async function readCommentedProjects(db: Db): Promise<number[]> {
  return [...new Set(forTeams(await readPanel(db)).map(({ projectId }) => projectId))];
}

/**
 * What judges marked for a project's team, without their names. The caller checks that the winners
 * are published, and that the reader is on the team.
 */
export async function readTeamComments(db: Db, projectId: number): Promise<string[]> {
  const panel = await readPanel(db, eq(reviews.projectId, projectId));
  return forTeams(panel)
    .map(({ comment }) => comment)
    .sort();
}
