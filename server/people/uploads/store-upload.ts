import { and, eq, sql } from 'drizzle-orm';
import { FREE_FOR_UPLOADS } from '#domain/limits.ts';
import { type Db, lockUntilCommit } from '#server/platform/db/database.ts';
import { inTurn } from '#server/platform/heavy-work.ts';
import { ApiError, TryLaterError } from '#server/platform/http/api-error.ts';
import { requireOwn } from '../intents/client-id.ts';
import { holdAccount } from '../profiles/accounts.ts';
import { convertImage } from './convert.ts';
import { type Image, toImage } from './image.ts';
import { requireWithinQuota } from './quota.ts';
import { uploads } from './tables.ts';

interface Upload {
  id: string;
  userId: string;
  file: Buffer;
  sentAt: Date;
  quotaMb: number;
  /** On the database's disk, if that is known. */
  freeBytes: number | undefined;
}

/** Answers with the image that is stored under this id, whichever request stored it. */
export async function storeUpload(db: Db, upload: Upload): Promise<Image> {
  const { file, id, userId, sentAt, quotaMb, freeBytes = Infinity } = upload;
  // A repeat renews the upload, so that it is still there when its post follows.
  await db
    .update(uploads)
    .set({ sentAt })
    .where(and(eq(uploads.id, id), eq(uploads.userId, userId)));
  const [stored] = await db
    .select({
      userId: uploads.userId,
      width: uploads.width,
      height: uploads.height,
      isDeleted: sql<boolean>`${uploads.webp} is null`,
    })
    .from(uploads)
    .where(eq(uploads.id, id));
  if (stored) {
    requireOwn(stored, userId, 'id');
    if (stored.isDeleted) throw new ApiError(410, 'image_deleted');
    return toImage({ id, ...stored });
  }

  if (freeBytes < FREE_FOR_UPLOADS) throw new TryLaterError('no_room_for_images', 60);
  // Converted outside any transaction, which on PGlite would hold up every other request.
  const converted = await inTurn('upload', () => convertImage(file));
  const inserted = await db.transaction(async (tx) => {
    await holdAccount(tx, userId);
    await lockUntilCommit(tx, `uploads:${userId}`);
    const rows = await tx
      .insert(uploads)
      .values({ id, userId, sentAt, ...converted })
      .onConflictDoNothing()
      .returning({ id: uploads.id });
    if (rows.length > 0) await requireWithinQuota(tx, userId, quotaMb);
    return rows;
  });
  return inserted.length > 0 ? toImage({ id, ...converted }) : storeUpload(db, upload);
}
