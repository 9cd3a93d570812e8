import { sql } from 'drizzle-orm';
import type { InputOf } from '#domain/api/types.ts';
import { dealHands } from '#domain/scoring/deal.ts';
import { plural } from '#domain/text/display.ts';
import { projects } from '#server/building/projects/tables.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { isHeld, isJudged, readPanel, takesOn } from './panel.ts';
import { dealTerms, reviews } from './tables.ts';

const ROWS_AT_ONCE = 1000;

const keyOf = (judgeId: number, projectId: number): string => `${judgeId}:${projectId}`;

/** Adds the reviews that are missing, so dealing twice changes nothing. */
export async function deal(
  tx: Db,
  { reviews_each, even_out = false }: InputOf<'POST /api/admin/judging/deal'>['body'] = {},
): Promise<Deed> {
  const panel = await readPanel(tx);
  if (panel.criteria.length === 0) throw new ApiError(400, 'deal_needs_criteria');
  if (panel.judges.length === 0) throw new ApiError(400, 'deal_needs_judges');
  const reviewsEach = reviews_each ?? panel.reviewsEach;
  const entries = await tx
    .select({ id: projects.id, trackId: projects.trackId })
    .from(projects)
    .where(isJudged)
    .orderBy(projects.id);
  const before = new Map(panel.reviews.map((one) => [keyOf(one.judgeId, one.projectId), one]));

  const eligibleFor = ({ id, trackId }: (typeof entries)[number]): number[] =>
    panel.judges
      .filter((judge) => takesOn(judge, trackId) && !panel.hasConflict(judge.id, id))
      .filter((judge) => !before.get(keyOf(judge.id, id))?.hasSteppedBack)
      .map((judge) => judge.id);
  const hands = dealHands({
    eligible: new Map(entries.map((entry) => [entry.id, eligibleFor(entry)])),
    held: panel.reviews.filter(isHeld).map(({ judgeId, projectId, writerId, status }) => ({
      judge: judgeId,
      project: projectId,
      isMovable: even_out && status === 'waiting' && !writerId,
    })),
    reviewsEach,
  });

  const given = hands
    .filter(({ judge, project }) => !isHeld(before.get(keyOf(judge, project))))
    .map(({ judge, project }) => ({ judgeId: judge, projectId: project, isTakenBack: false }));
  const kept = new Set(hands.map(({ judge, project }) => keyOf(judge, project)));
  const taken = [...before]
    .filter(([key, { isTakenBack }]) => !isTakenBack && !kept.has(key))
    .filter(([, { status }]) => status === 'waiting' || status === 'taken_back')
    .map(([, { judgeId, projectId }]) => ({ judgeId, projectId, isTakenBack: true }));
  for (const rows = [...given, ...taken]; rows.length > 0; ) {
    await tx
      .insert(reviews)
      .values(rows.splice(0, ROWS_AT_ONCE))
      .onConflictDoUpdate({
        target: [reviews.judgeId, reviews.projectId],
        set: { isTakenBack: sql`excluded.is_taken_back` },
      });
  }
  await tx
    .insert(dealTerms)
    .values({ reviewsEach })
    .onConflictDoUpdate({ target: dealTerms.id, set: { reviewsEach } });
  if (given.length === 0 && reviewsEach === panel.reviewsEach) return null;
  const target = `${plural(given.length, 'review')}, for ${reviewsEach} of each project`;
  return { action: 'judging.deal', target };
}
