import { randomInt } from 'node:crypto';
import type { InputOf } from '#domain/api/types.ts';
import { coverPath } from '#server/building/covers/routes.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { insertProgram, updateProgram } from '#server/contest/programs/write-programs.ts';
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
  await insertProgram(tx, { imageUrl: drawn, ...(await columnsOf(tx, content, writer)) });
  return { action: 'program.create', target: content.title };
}

export async function changeProgram(
  tx: Db,
  id: number,
  content: Content,
  writer: Writer,
): Promise<Deed> {
  const columns = await columnsOf(tx, content, writer);
  if (!(await updateProgram(tx, id, columns))) throw new ApiError(404, 'no_such_program');
  return { action: 'program.edit', target: content.title };
}
