// All that a judge reads and writes. Nothing here touches another judge's review.
import { and, eq } from 'drizzle-orm';
import type { Judging, ReplyOf, Review, ReviewEdit } from '#domain/api/types.ts';
import { isJudgingOpen } from '#domain/contest/schedule.ts';
import { readProjectsAtDeadline } from '#server/building/projects/at-deadline.ts';
import { readContestRow, scheduleOf } from '#server/contest/contests/contest-row.ts';
import { admitIntent, type Intent } from '#server/people/intents/intent.ts';
import { holdAccount } from '#server/people/profiles/accounts.ts';
import { type Db, lockUntilCommit, onlyRow } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { areWinnersPublished } from '../awards/published.ts';
import { type Panel, type PanelReview, readPanel, requireUnpublished } from './panel.ts';
import { guestOf, requireJudge } from './seat.ts';
import { reviews } from './tables.ts';

function shownTo(userId: string, row: typeof reviews.$inferSelect): Review {
  return {
    judge_id: row.judgeId,
    project_id: row.projectId,
    marks: row.marks,
    comment: row.comment,
    for_team: row.isForTeam,
    note: row.writerId === userId ? row.note : '',
    stepped_back: row.hasSteppedBack,
    stamp: Math.max(0, ...Object.values(row.stamps).map(({ stamp }) => stamp)),
    version: row.version,
  };
}

export async function readJudging(services: Services, userId: string): Promise<Judging> {
  const { db } = services;
  const judge = await requireJudge(db, userId);
  const panel = await readPanel(db, eq(reviews.judgeId, judge.id));
  const ids = panel.reviews.map(({ projectId }) => projectId);
  const stood = await readProjectsAtDeadline(services, ids);
  const byId = new Map(stood.map(({ project }) => [project.id, project]));
  return {
    name: judge.name,
    is_guest: !!(await guestOf(db, services, judge)),
    is_closed: await areWinnersPublished(db),
    criteria: panel.criteria,
    assignments: panel.reviews.flatMap((row) => {
      const found = byId.get(row.projectId);
      if (!found) return [];
      const { id, version, title, cover_image_url, track, owner } = found;
      const project = { id, version, title, cover_image_url, track, owner_id: owner.id };
      return { project, status: row.status, review: shownTo(userId, row) };
    }),
  };
}

async function findDealt(db: Db, userId: string, projectId: number): Promise<[PanelReview, Panel]> {
  const { id } = await requireJudge(db, userId);
  const panel = await readPanel(db, and(eq(reviews.judgeId, id), eq(reviews.projectId, projectId)));
  if (!panel.reviews[0]) throw new ApiError(404, 'not_dealt_to_you');
  return [panel.reviews[0], panel];
}

export async function readJudgedProject(
  services: Services,
  userId: string,
  projectId: number,
): Promise<ReplyOf<'GET /api/judging/projects/{id}'>> {
  await findDealt(services.db, userId, projectId);
  const { project, stoodAt, edited } = onlyRow(await readProjectsAtDeadline(services, [projectId]));
  return { project, stood_at: stoodAt === null ? null : new Date(stoodAt).toISOString(), edited };
}

/**
 * Each field and each mark goes by its own latest intent, so two devices never undo each other's
 * other work. Only what would change is judged by the dates: a repeat after a lost reply succeeds.
 */
export function saveReview(
  { db }: Services,
  intent: Intent,
  projectId: number,
  edit: ReviewEdit,
): Promise<Review> {
  const { userId } = intent;
  return db.transaction(async (tx) => {
    // So a score lands wholly before a deal or the publication, or after it.
    await lockUntilCommit(tx, 'console');
    await holdAccount(tx, userId);
    const [row, { criteria }] = await findDealt(tx, userId, projectId);
    const stamps = { ...row.stamps };
    const admitted: string[] = [];

    async function latest<Value>(
      part: string,
      sent: Value | undefined,
      held: Value,
    ): Promise<Value> {
      if (sent === undefined) return held;
      const mark = await admitIntent(tx, intent, `review:${projectId}:${part}`, stamps[part]);
      if (!mark) return held;
      stamps[part] = mark;
      admitted.push(part);
      return sent;
    }

    const marks = { ...row.marks };
    for (const { id } of criteria) {
      const mark = await latest(String(id), edit.marks?.[id], marks[id]);
      if (mark) marks[id] = mark;
    }
    const comment = await latest('comment', edit.comment, row.comment);
    const isForTeam = await latest('for_team', edit.for_team, row.isForTeam);
    if (admitted.length > 0) await requireScorable(tx, row, intent.arrivedAt);
    const hasSteppedBack = await latest('stepped_back', edit.stepped_back, row.hasSteppedBack);
    if (admitted.length > 0) await requireUnpublished(tx);
    const note = await latest('note', edit.note, shownTo(userId, row).note);
    if (admitted.length === 0) return shownTo(userId, row);

    const changes = { marks, comment, isForTeam, hasSteppedBack, note, stamps };
    const saved = await tx
      .update(reviews)
      .set({ ...changes, writerId: userId, version: row.version + 1 })
      .where(and(eq(reviews.judgeId, row.judgeId), eq(reviews.projectId, projectId)))
      .returning();
    return shownTo(userId, onlyRow(saved));
  });
}

async function requireScorable(tx: Db, { status }: PanelReview, now: number): Promise<void> {
  if (status === 'conflict') throw new ApiError(403, 'review_conflict');
  const schedule = scheduleOf(await readContestRow(tx));
  if (isJudgingOpen(schedule, now)) return;
  throw new ApiError(403, { code: 'judging_not_started', at: String(schedule.judging_starts_at) });
}
