import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import type { InputOf } from '#domain/api/types.ts';
import { MAX_AWARDS } from '#domain/scoring/awards.ts';
import { formatCount } from '#domain/text/display.ts';
import { projects } from '#server/building/projects/tables.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import { refuseClashes } from '#server/platform/http/clashes.ts';
import { lockPrizeLedger } from '../results/prize-ledger.ts';
import { areWinnersPublished } from './published.ts';
import { type AwardRow, awards } from './tables.ts';

type Terms = Pick<AwardRow, 'name' | 'amount' | 'sponsor'> & { track_id: number | null };

export function termsOf({ name, amount, trackId, sponsor }: AwardRow): Terms {
  return { name, amount, track_id: trackId, sponsor };
}

export async function requireAward(tx: Db, id: number): Promise<AwardRow> {
  const [award] = await tx.select().from(awards).where(eq(awards.id, id));
  if (!award) throw new ApiError(404, 'no_such_award');
  return award;
}

/** A track's award can go to any person, but only to a project of that track. */
export async function requireTrack(
  tx: Db,
  { name, trackId, projectId }: Pick<AwardRow, 'name' | 'trackId' | 'projectId'>,
): Promise<void> {
  if (trackId === null) return;
  const { tracks } = await readContestRow(tx);
  if (!tracks.some(({ id }) => id === trackId)) throw refuseField('track_id', 'unknown_track');
  if (projectId === null) return;
  const [project] = await tx.select().from(projects).where(eq(projects.id, projectId));
  if (project?.trackId !== trackId) {
    throw refuseField('track_id', { code: 'award_other_track', name });
  }
}

const inWords = ({ name, amount }: Pick<Terms, 'name' | 'amount'>): string =>
  `${name} (${formatCount(amount)})`;

export async function addAward(
  tx: Db,
  { track_id: trackId = null, ...terms }: InputOf<'POST /api/admin/awards'>['body'],
): Promise<Deed> {
  if ((await tx.$count(awards)) >= MAX_AWARDS) {
    throw new ApiError(400, { code: 'too_many_awards', max: MAX_AWARDS });
  }
  await requireTrack(tx, { name: terms.name, trackId, projectId: null });
  await tx.insert(awards).values({ ...terms, trackId });
  return { action: 'award.create', target: inWords(terms) };
}

export async function changeAward(
  tx: Db,
  id: number,
  edit: InputOf<'PATCH /api/admin/awards/{id}'>['body'],
): Promise<Deed> {
  await lockPrizeLedger(tx);
  const award = await requireAward(tx, id);
  const { base, ...changes } = edit;
  const before = termsOf(award);
  const after = { ...before, ...changes };
  refuseClashes(edit, before, after);
  if (isDeepStrictEqual(before, after)) return null;
  const { track_id: trackId, ...terms } = after;
  if (terms.amount !== award.amount && award.kind && (await areWinnersPublished(tx))) {
    throw refuseField('amount', { code: 'award_given', name: award.name });
  }
  if (trackId !== award.trackId) await requireTrack(tx, { ...award, trackId });
  await tx
    .update(awards)
    .set({ ...terms, trackId })
    .where(eq(awards.id, id));
  return { action: 'award.edit', target: inWords(terms) };
}

export async function removeAward(tx: Db, id: number): Promise<Deed> {
  const [award] = await tx.select().from(awards).where(eq(awards.id, id));
  if (!award) return null;
  if (award.kind) throw new ApiError(400, { code: 'award_given', name: award.name });
  await tx.delete(awards).where(eq(awards.id, id));
  return { action: 'award.delete', target: inWords(award) };
}
