import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import type { InputOf } from '#domain/api/types.ts';
import { MAX_CRITERIA } from '#domain/scoring/reviews.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { refuseClashes } from '#server/platform/http/clashes.ts';
import { criteria } from './tables.ts';

type Terms = InputOf<'POST /api/admin/judging/criteria'>['body'];

export async function addCriterion(tx: Db, terms: Terms): Promise<Deed> {
  if ((await tx.$count(criteria)) >= MAX_CRITERIA) {
    throw new ApiError(400, { code: 'too_many_criteria', max: MAX_CRITERIA });
  }
  const { name, description = '', weight = 1 } = terms;
  await tx.insert(criteria).values({ name, description, weight });
  return { action: 'criterion.create', target: `${name}, with weight ${weight}` };
}

export async function editCriterion(
  tx: Db,
  id: number,
  edit: InputOf<'PATCH /api/admin/judging/criteria/{id}'>['body'],
): Promise<Deed> {
  const [before] = await tx.select().from(criteria).where(eq(criteria.id, id));
  if (!before) throw new ApiError(404, 'no_such_criterion');
  const { name = before.name, description = before.description, weight = before.weight } = edit;
  const after = { id, name, description, weight };
  refuseClashes(edit, before, after);
  if (isDeepStrictEqual(before, after)) return null;
  await tx.update(criteria).set({ name, description, weight }).where(eq(criteria.id, id));
  return { action: 'criterion.edit', target: `${name}, with weight ${weight}` };
}

export async function deleteCriterion(tx: Db, id: number): Promise<Deed> {
  const [gone] = await tx.delete(criteria).where(eq(criteria.id, id)).returning();
  return gone ? { action: 'criterion.delete', target: gone.name } : null;
}
