import { and, eq, inArray, isNull, lte } from 'drizzle-orm';
import { DAY } from '../../domain/time.ts';
import type { Db } from '../db/database.ts';
import { badField } from '../http/api-error.ts';
import { uploads } from './tables.ts';

const UNATTACHED_LIFETIME = 7 * DAY;

/** An image belongs to one post, so that deleting the post can erase it. */
export async function attachImages(
  tx: Db,
  post: { id: string; userId: string },
  imageIds: string[],
): Promise<void> {
  if (imageIds.length === 0) return;
  if (new Set(imageIds).size < imageIds.length) throw badField('images', 'names an image twice');
  const own = await tx
    .select({ postId: uploads.postId })
    .from(uploads)
    .where(and(inArray(uploads.id, imageIds), eq(uploads.userId, post.userId)))
    .orderBy(uploads.id)
    .for('no key update');
  if (own.length < imageIds.length) throw badField('images', 'must be images that you uploaded');
  if (own.some(({ postId }) => postId)) throw badField('images', 'names an image of another post');
  for (const [place, id] of imageIds.entries()) {
    await tx.update(uploads).set({ postId: post.id, place }).where(eq(uploads.id, id));
  }
}

export async function eraseImages(tx: Db, postId: string): Promise<void> {
  await tx.update(uploads).set({ webp: null }).where(eq(uploads.postId, postId));
}

/** Leaves no tombstone: a client whose post was held up uploads again under the same id. */
export async function removeUnattached(db: Db, now: number): Promise<void> {
  const longAgo = new Date(now - UNATTACHED_LIFETIME);
  await db.delete(uploads).where(and(isNull(uploads.postId), lte(uploads.sentAt, longAgo)));
}
