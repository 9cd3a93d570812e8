import { and, eq, not, type SQL } from 'drizzle-orm';
import { DEFAULT_REVIEWS_EACH, type ReviewStatus, scoreOf } from '#domain/scoring/reviews.ts';
import { isClosed, isSubmitted, projects } from '#server/building/projects/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { areWinnersPublished } from '../awards/published.ts';
import { type HasConflict, readConflicts } from './conflicts.ts';
import { criteria, dealTerms, type JudgeRow, judges, reviews } from './tables.ts';

export type PanelReview = typeof reviews.$inferSelect & {
  judge: JudgeRow;
  status: ReviewStatus;
  score: number | null;
};

export interface Panel {
  criteria: (typeof criteria.$inferSelect)[];
  judges: JudgeRow[];
  /** Of the projects that are in the contest. */
  reviews: PanelReview[];
  reviewsEach: number;
  hasConflict: HasConflict;
}

/** Of a row of `projects`. */
export const isJudged = and(isSubmitted, not(isClosed));

export function takesOn(judge: JudgeRow, trackId: number | null): boolean {
  const { linkHash, isAbsent, trackIds } = judge;
  return !!linkHash && !isAbsent && (trackIds.length === 0 || trackIds.includes(trackId ?? -1));
}

/** It fills one of its project's places. */
export function isHeld(review: PanelReview | undefined): boolean {
  return review?.status === 'scored' || review?.status === 'waiting';
}

export function byProject(all: PanelReview[]): Map<number, PanelReview[]> {
  const grouped = new Map<number, PanelReview[]>();
  for (const one of all)
    if (!grouped.get(one.projectId)?.push(one)) grouped.set(one.projectId, [one]);
  return grouped;
}

export async function requireUnpublished(db: Db): Promise<void> {
  if (await areWinnersPublished(db)) throw new ApiError(403, 'judging_closed');
}

/** The one place that says what has become of each review. `only` narrows the reviews. */
export async function readPanel(db: Db, only?: SQL): Promise<Panel> {
  const rows = await db
    .select({ review: reviews, judge: judges, trackId: projects.trackId })
    .from(reviews)
    .innerJoin(judges, eq(judges.id, reviews.judgeId))
    .innerJoin(projects, eq(projects.id, reviews.projectId))
    .where(and(isJudged, only))
    .orderBy(reviews.projectId, reviews.judgeId);
  const asked = await db.select().from(criteria).orderBy(criteria.id);
  const hasConflict = await readConflicts(db);
  const [terms] = await db.select().from(dealTerms);

  function statusOf(
    { review, judge, trackId }: (typeof rows)[number],
    isDone: boolean,
  ): ReviewStatus {
    if (hasConflict(judge.id, review.projectId)) return 'conflict';
    if (review.hasSteppedBack) return 'stepped_back';
    if (isDone) return judge.isCounted ? 'scored' : 'left_out';
    return review.isTakenBack || !takesOn(judge, trackId) ? 'taken_back' : 'waiting';
  }

  return {
    criteria: asked,
    judges: await db.select().from(judges).orderBy(judges.id),
    reviews: rows.map((row) => {
      const score = scoreOf(row.review.marks, asked);
      return { ...row.review, judge: row.judge, score, status: statusOf(row, score !== null) };
    }),
    reviewsEach: terms?.reviewsEach ?? DEFAULT_REVIEWS_EACH,
    hasConflict,
  };
}
