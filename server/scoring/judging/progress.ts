// What the console shows of judging. It leaves out the private notes.
import { eq } from 'drizzle-orm';
import type { InputOf, ReplyOf } from '#domain/api/types.ts';
import { countGroups } from '#domain/scoring/deal.ts';
import { DISAGREEMENT, REVIEW_STATUSES, type ReviewStatus } from '#domain/scoring/reviews.ts';
import { projects } from '#server/building/projects/tables.ts';
import { authorColumns, users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Services } from '#server/platform/services.ts';
import { areWinnersPublished } from '../awards/published.ts';
import { byProject, isHeld, isJudged, readPanel } from './panel.ts';
import { rankPanel } from './ranking.ts';
import { guestOf } from './seat.ts';
import { type JudgeRow, judges } from './tables.ts';

type Progress = ReplyOf<'GET /api/admin/judging'>;
type Row = ReplyOf<'GET /api/admin/judging/ranking'>['data'][number];

function statusOf({ linkHash, isAbsent, userId }: JudgeRow): Progress['judges'][number]['status'] {
  if (!linkHash) return 'revoked';
  if (isAbsent) return 'absent';
  return userId ? 'active' : 'invited';
}

export async function readProgress(services: Services): Promise<Progress> {
  const { db } = services;
  const panel = await readPanel(db);
  const { leans } = rankPanel(panel);
  const accounts = await db
    .select(authorColumns)
    .from(users)
    .innerJoin(judges, eq(judges.userId, users.id));
  const shown: Progress['judges'] = [];
  for (const judge of panel.judges) {
    const own = panel.reviews.filter(({ judgeId }) => judgeId === judge.id);
    const counts = REVIEW_STATUSES.map((is) => [
      is,
      own.filter(({ status }) => status === is).length,
    ]);
    const account = accounts.find(({ id }) => id === judge.userId);
    shown.push({
      id: judge.id,
      name: judge.name,
      track_ids: judge.trackIds,
      account: account && !(await guestOf(db, services, judge)) ? account : null,
      status: statusOf(judge),
      is_counted: judge.isCounted,
      reviews: Object.fromEntries(counts) as Record<ReviewStatus, number>,
      lean: leans.get(String(judge.id)) ?? null,
    });
  }
  const entries = await db.$count(projects, isJudged);
  const covered = [...byProject(panel.reviews.filter(isHeld)).values()].reduce(
    (sum, held) => sum + Math.min(held.length, panel.reviewsEach),
    0,
  );
  const scored = panel.reviews.filter(({ status }) => status === 'scored');
  return {
    is_closed: await areWinnersPublished(db),
    criteria: panel.criteria,
    judges: shown,
    reviews_each: panel.reviewsEach,
    projects: entries,
    undealt: entries * panel.reviewsEach - covered,
    groups: countGroups(scored.map((one) => ({ judge: one.judgeId, project: one.projectId }))),
  };
}

export async function readRankedEntries(
  db: Db,
  { only, track_id }: NonNullable<InputOf<'GET /api/admin/judging/ranking'>['query']>,
): Promise<Row[]> {
  const panel = await readPanel(db);
  const ranked = new Map(rankPanel(panel).ranking.map((one) => [one.projectId, one]));
  const reviewsOf = byProject(panel.reviews);
  const { id, title, projectName, trackId } = projects;
  const entries = await db
    .select({ id, title, project_name: projectName, track_id: trackId })
    .from(projects)
    .where(isJudged)
    .orderBy(id);
  const rankOf = ({ place }: Row): number => place?.rank ?? entries.length + 1;
  return entries
    .map((entry): Row => {
      const own = ranked.get(entry.id);
      return {
        ...entry,
        place: own
          ? { rank: own.rank, score: own.score, mean_rank: own.meanRank, mean: own.mean }
          : null,
        too_few: (own?.reviews ?? 0) < panel.reviewsEach,
        disputed: (own?.spread ?? 0) >= DISAGREEMENT,
        reviews: (reviewsOf.get(entry.id) ?? []).map((review) => ({
          judge_id: review.judgeId,
          judge: review.judge.name,
          status: review.status,
          score: review.score,
          marks: review.marks,
          comment: review.comment,
          for_team: review.isForTeam,
        })),
      };
    })
    .filter((row) => (!only || row[only]) && (!track_id || row.track_id === track_id))
    .sort((a, b) => rankOf(a) - rankOf(b));
}
