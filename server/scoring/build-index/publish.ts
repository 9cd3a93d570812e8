import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import { activeScore, buildIndex, poolWeight } from '#domain/build-index.ts';
import { indexWeeksAt } from '#domain/scoring/index-weeks.ts';
import { hasGoneQuiet } from '#domain/scoring/quiet.ts';
import { builders } from '#server/building/builders/tables.ts';
import { updateBuilder } from '#server/building/builders/whitelist.ts';
import { lockProject, reviseProject } from '#server/building/projects/project-row.ts';
import { broadcast } from '#server/people/notifications/broadcast.ts';
import { reviseUser } from '#server/people/profiles/accounts.ts';
import { awardAchievements } from '#server/people/profiles/achievements.ts';
import type { Db } from '#server/platform/db/database.ts';
import { badgesEarned } from './milestones.ts';
import { publishedIndex } from './published-index.ts';
import { indexSubjects, type Subject } from './tables.ts';
import { readWeeks, type WeekRow } from './weeks.ts';

interface Scores {
  weeklyScores: number[];
  buildIndex: number;
  activeScore: number;
}

/** Both resolve to the scores that they replace. */
async function scoreBuilder(
  tx: Db,
  userId: string,
  scores: Scores,
  weeks: WeekRow[],
): Promise<Scores | undefined> {
  const [before] = await tx.select().from(builders).where(eq(builders.userId, userId));
  const isAwarded = await awardAchievements(tx, userId, badgesEarned(weeks));
  if (isAwarded || !isDeepStrictEqual(before?.weeklyScores, scores.weeklyScores)) {
    await reviseUser(tx, userId);
    await updateBuilder(tx, userId, scores);
  }
  return before;
}

async function scoreProject(tx: Db, id: number, scores: Scores): Promise<Scores | undefined> {
  const before = await lockProject(tx, id);
  if (!isDeepStrictEqual(before?.weeklyScores, scores.weeklyScores))
    await reviseProject(tx, id, scores);
  return before;
}

/**
 * Makes the stored weeks the subject's index as of `time`, and says whether its weight changed.
 * A week that is unread counts as 0 for a newcomer; for anyone else the last score stands.
 * Without GitHub a new week has only its callers, so the index may then rise but not fall.
 */
export async function publish(
  tx: Db,
  subject: Subject,
  time: number,
  lacksGitHub: boolean,
  wallNow: number,
): Promise<boolean> {
  const weeks = await readWeeks(tx, subject.id);
  const starts = indexWeeksAt(time);
  const found = starts.map((start) => weeks.find(({ weekStart }) => weekStart === start));
  if (!found[0] || (subject.readAt !== null && found.includes(undefined))) return false;

  const weeklyScores = found.map((week) => week?.score ?? 0);
  const scores = {
    weeklyScores,
    buildIndex: buildIndex(weeklyScores),
    activeScore: activeScore(weeklyScores),
  };
  if (lacksGitHub && scores.buildIndex < (await publishedIndex(tx, subject))) return false;
  const before = subject.userId
    ? await scoreBuilder(tx, subject.userId, scores, weeks)
    : await scoreProject(tx, subject.projectId ?? 0, scores);
  if (subject.userId && !lacksGitHub && hasGoneQuiet(weeklyScores)) {
    // Named by the last week of work, so that one silence is told of once.
    const cause = `${subject.userId}:${starts[weeklyScores.findIndex((score) => score > 0)]}`;
    const news = { kind: 'quiet', cause, actorId: subject.userId, at: time } as const;
    await broadcast(tx, { audience: 'backers', news }, wallNow);
  }
  if (subject.newestWeek !== starts[0]) {
    await tx
      .update(indexSubjects)
      .set({ newestWeek: starts[0] })
      .where(eq(indexSubjects.id, subject.id));
  }
  return poolWeight(before?.buildIndex ?? 0) !== poolWeight(scores.buildIndex);
}
