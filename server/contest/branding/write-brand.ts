// Each of these runs in the console's turn, so none meets another.
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { and, eq, notInArray } from 'drizzle-orm';
import type { z } from 'zod';
import type * as api from '#domain/api/branding.ts';
import { MAX_SPONSORS } from '#domain/contest/brand.ts';
import { uploads } from '#server/people/uploads/tables.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import { refuseClashes } from '#server/platform/http/clashes.ts';
import type { Deed } from '../audit/audit.ts';
import { readBrand, readBranding } from './read-brand.ts';
import { brandImages, branding } from './tables.ts';

export async function changeBranding(
  tx: Db,
  userId: string,
  changes: z.output<typeof api.editBranding.body>,
): Promise<Deed> {
  const { base, logo_id: logoId, hero_id: heroId, ...texts } = changes;
  const before = await readBranding(tx);
  await copyUpload(tx, userId, logoId, 'logo_id');
  await copyUpload(tx, userId, heroId, 'hero_id');
  await save(tx, { ...texts, logoId, heroId });
  const after = await readBranding(tx);
  refuseClashes(changes, before, after);
  const fields = Object.keys(after) as (keyof typeof after)[];
  const changed = fields.filter((field) => before[field] !== after[field]);
  const target = changed.map((field) => field.replace('_id', '')).join(', ');
  return target ? { action: 'brand.edit', target } : null;
}

export async function addSponsor(
  tx: Db,
  userId: string,
  { name, link = '', logo_id = null }: z.output<typeof api.createSponsor.body>,
): Promise<Deed> {
  const { sponsors } = await readBrand(tx);
  if (sponsors.length >= MAX_SPONSORS) {
    throw new ApiError(400, { code: 'too_many_labels', max: MAX_SPONSORS });
  }
  await copyUpload(tx, userId, logo_id, 'logo_id');
  await save(tx, { sponsors: [...sponsors, { id: randomUUID(), name, link, logo_id }] });
  return { action: 'sponsor.create', target: name };
}

export async function changeSponsor(
  tx: Db,
  userId: string,
  id: string,
  changes: z.output<typeof api.editSponsor.body>,
): Promise<Deed> {
  const { base, ...sent } = changes;
  const { sponsors } = await readBrand(tx);
  const before = sponsors.find((sponsor) => sponsor.id === id);
  if (!before) throw new ApiError(404, 'no_such_sponsor');
  const after = { ...before, ...sent };
  refuseClashes(changes, before, after);
  await copyUpload(tx, userId, sent.logo_id, 'logo_id');
  await save(tx, { sponsors: sponsors.map((sponsor) => (sponsor === before ? after : sponsor)) });
  return isDeepStrictEqual(before, after) ? null : { action: 'sponsor.edit', target: after.name };
}

export async function removeSponsor(tx: Db, id: string): Promise<Deed> {
  const { sponsors } = await readBrand(tx);
  const gone = sponsors.find((sponsor) => sponsor.id === id);
  if (!gone) return null;
  await save(tx, { sponsors: sponsors.filter((sponsor) => sponsor !== gone) });
  return { action: 'sponsor.delete', target: gone.name };
}

/** An image that the branding has already may be named by any organiser. */
async function copyUpload(
  tx: Db,
  userId: string,
  id: string | null | undefined,
  field: string,
): Promise<void> {
  if (!id || (await tx.$count(brandImages, eq(brandImages.id, id))) > 0) return;
  const [upload] = await tx
    .select({ webp: uploads.webp })
    .from(uploads)
    .where(and(eq(uploads.id, id), eq(uploads.userId, userId)));
  if (!upload?.webp) throw refuseField(field, 'image_not_yours');
  await tx.insert(brandImages).values({ id, webp: upload.webp });
}

/** Also deletes the images that nothing shows any more. */
async function save(tx: Db, changes: Partial<typeof branding.$inferInsert>): Promise<void> {
  const { logoId, heroId, sponsors } = onlyRow(
    await tx
      .insert(branding)
      .values(changes)
      .onConflictDoUpdate({ target: branding.id, set: { id: 1, ...changes } })
      .returning(),
  );
  const shown = [logoId, heroId, ...sponsors.map(({ logo_id }) => logo_id)];
  const ids = shown.filter((id) => id !== null);
  await tx.delete(brandImages).where(notInArray(brandImages.id, ids));
}
