import { randomInt } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { InputOf } from '#domain/api/types.ts';
import { coverPath } from '#server/building/covers/routes.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { programs } from '#server/contest/programs/tables.ts';
import { keepAsCover } from '#server/people/uploads/attachments.ts';
import { uploadPath } from '#server/people/uploads/image.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';

type Content = InputOf<'POST /api/admin/programs'>['body'];

interface Writer {
  userId: string;
  wallNow: number;
}

async function columnsOf(tx: Db, { start, image_id, ...texts }: Content, writer: Writer) {
  if (image_id) await keepAsCover(tx, writer.userId, image_id, writer.wallNow, 'image_id');
  const image = image_id && { imageId: image_id, imageUrl: uploadPath(image_id) };
  return { ...texts, ...image, startsAt: Date.parse(start) };
}

export async function addProgram(tx: Db, content: Content, writer: Writer): Promise<Deed> {
  const drawn = coverPath(randomInt(10_000, 100_000));
  await tx.insert(programs).values({ imageUrl: drawn, ...(await columnsOf(tx, content, writer)) });
  return { action: 'program.create', target: content.title };
}

export async function changeProgram(
  tx: Db,
  id: number,
  content: Content,
  writer: Writer,
): Promise<Deed> {
  const columns = await columnsOf(tx, content, writer);
  const [program] = await tx.update(programs).set(columns).where(eq(programs.id, id)).returning();
  if (!program) throw new ApiError(404, 'This program does not exist. It may have been deleted.');
  return { action: 'program.edit', target: program.title };
}

export async function removeProgram(tx: Db, id: number): Promise<Deed> {
  const [program] = await tx.delete(programs).where(eq(programs.id, id)).returning();
  return program ? { action: 'program.delete', target: program.title } : null;
}
