import { and, arrayOverlaps, eq, inArray, isNull, lte, ne, notExists, or, sql } from 'drizzle-orm';
import { DAY } from '#domain/time.ts';
import { projectSnapshots, projects } from '#server/building/projects/tables.ts';
import { programs } from '#server/contest/programs/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { uploads } from './tables.ts';

const UNATTACHED_LIFETIME = 7 * DAY;

/** An image belongs to one post, so that deleting the post can erase it. */
export async function attachImages(
  tx: Db,
  post: { id: string; userId: string },
  imageIds: string[],
): Promise<void> {
  if (imageIds.length === 0) return;
  if (new Set(imageIds).size < imageIds.length) throw refuseField('images', 'image_repeated');
  const own = await tx
    .select({ postId: uploads.postId })
    .from(uploads)
    .where(and(inArray(uploads.id, imageIds), eq(uploads.userId, post.userId)))
    .orderBy(uploads.id)
    .for('no key update');
  if (own.length < imageIds.length) throw refuseField('images', 'images_not_yours');
  if (own.some(({ postId }) => postId)) throw refuseField('images', 'image_of_other_post');
  const showsThem = or(
    inArray(projects.coverImageId, imageIds),
    arrayOverlaps(projects.screenshotIds, imageIds),
  );
  const showedThem = arrayOverlaps(projectSnapshots.imageIds, imageIds);
  if (
    (await tx.$count(projects, showsThem)) + (await tx.$count(projectSnapshots, showedThem)) >
    0
  ) {
    throw refuseField('images', 'image_of_project');
  }
  if ((await tx.$count(programs, inArray(programs.imageId, imageIds))) > 0) {
    throw refuseField('images', 'image_of_program');
  }
  for (const [place, id] of imageIds.entries()) {
    await tx.update(uploads).set({ postId: post.id, place }).where(eq(uploads.id, id));
  }
}

/** A cover is never a post's image as well, which deleting the post would erase. */
export async function keepAsCover(
  tx: Db,
  userId: string | string[],
  id: string,
  now: number,
  field = 'cover_image_id',
): Promise<void> {
  if (!(await renew(tx, userId, id, now))) throw refuseField(field, 'cover_not_yours');
}

/** Likewise for screenshots. */
export async function keepImages(
  tx: Db,
  userId: string | string[],
  ids: string[],
  now: number,
  field: string,
): Promise<void> {
  for (const id of ids.toSorted()) {
    if (!(await renew(tx, userId, id, now))) throw refuseField(field, 'image_not_yours');
  }
}

/** Turns away a sweep that has already found it unused. False if it is not the user's to use. */
async function renew(tx: Db, userId: string | string[], id: string, now: number): Promise<boolean> {
  const kept = await tx
    .update(uploads)
    .set({ sentAt: new Date(now) })
    .where(
      and(eq(uploads.id, id), inArray(uploads.userId, [userId].flat()), isNull(uploads.postId)),
    )
    .returning({ id: uploads.id });
  return kept.length > 0;
}

/** Before an account's uploads are erased: those that another's project shows pass to its owner. */
export async function passOnImages(tx: Db, userId: string): Promise<void> {
  const shown = sql`${projects.coverImageId} || ${projects.screenshotIds} || ${projectSnapshots.imageIds}`;
  const used = await tx
    .select({ id: uploads.id, ownerId: projects.ownerId })
    .from(projects)
    .leftJoin(projectSnapshots, eq(projectSnapshots.projectId, projects.id))
    .innerJoin(uploads, sql`${uploads.id} = any(${shown})`)
    .where(and(eq(uploads.userId, userId), ne(projects.ownerId, userId)));
  for (const { id, ownerId } of used) {
    await tx.update(uploads).set({ userId: ownerId }).where(eq(uploads.id, id));
  }
}

export async function eraseImages(tx: Db, postId: string): Promise<void> {
  await tx.update(uploads).set({ webp: null }).where(eq(uploads.postId, postId));
}

/** Leaves no tombstone: a client whose post was held up uploads again under the same id. */
export async function removeUnattached(db: Db, now: number): Promise<void> {
  const longAgo = new Date(now - UNATTACHED_LIFETIME);
  const covered = db.select().from(projects).where(eq(projects.coverImageId, uploads.id));
  const pictured = db
    .select()
    .from(projects)
    .where(sql`${projects.screenshotIds} @> array[${uploads.id}]`);
  const judged = db
    .select()
    .from(projectSnapshots)
    .where(sql`${projectSnapshots.imageIds} @> array[${uploads.id}]`);
  const shown = db.select().from(programs).where(eq(programs.imageId, uploads.id));
  await db
    .delete(uploads)
    .where(
      and(
        isNull(uploads.postId),
        lte(uploads.sentAt, longAgo),
        notExists(covered),
        notExists(pictured),
        notExists(judged),
        notExists(shown),
      ),
    );
}
