import { and, eq } from 'drizzle-orm';
import { PICTURE_SIZES, type PictureKind } from '#domain/people/profile.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { inTurn } from '#server/platform/heavy-work.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { loadSharp } from '#server/platform/images.ts';
import { uploads } from '../uploads/tables.ts';
import { pictures } from './tables.ts';

/** A small copy: lists show many avatars, and the upload may go with its post or in a sweep. */
export async function cropPicture(
  db: Db,
  userId: string,
  kind: PictureKind,
  uploadId: string,
): Promise<Buffer> {
  const [upload] = await db
    .select({ webp: uploads.webp })
    .from(uploads)
    .where(and(eq(uploads.id, uploadId), eq(uploads.userId, userId)));
  if (!upload?.webp) {
    throw refuseField(kind, 'picture_not_yours');
  }
  const sharp = await loadSharp();
  const [width, height] = PICTURE_SIZES[kind];
  const cropped = sharp(upload.webp).resize(width, height).webp({ quality: 82 });
  return inTurn('picture', () => cropped.toBuffer());
}

/** Erases the picture before it. Resolves to the new one's address, if there is one. */
export async function replacePicture(
  tx: Db,
  userId: string,
  kind: PictureKind,
  webp: Buffer | null,
): Promise<string | null> {
  const own = and(eq(pictures.userId, userId), eq(pictures.kind, kind));
  const [before] = await tx.select().from(pictures).where(own);
  // The same picture keeps its address, so that sending it again changes nothing.
  if (webp && before && webp.equals(before.webp)) return picturePath(before);
  await tx.delete(pictures).where(own);
  if (!webp) return null;
  const added = tx.insert(pictures).values({ userId, kind, webp }).returning({ id: pictures.id });
  return picturePath(onlyRow(await added));
}

function picturePath({ id }: { id: string }): string {
  return `/avatars/own/${id}.webp`;
}
