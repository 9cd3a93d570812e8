import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { InputOf } from '#domain/api/types.ts';
import { coverPath } from '#server/building/covers/routes.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { readProgram } from '#server/contest/programs/read-programs.ts';
import { insertProgram, updateProgram } from '#server/contest/programs/write-programs.ts';
import { keepAsCover } from '#server/people/uploads/attachments.ts';
import { uploadPath } from '#server/people/uploads/image.ts';
import type { Db } from '#server/platform/db/database.ts';
import { refuseClashes } from '#server/platform/http/clashes.ts';

type Content = InputOf<'POST /api/admin/programs'>['body'];

interface Writer {
  userId: string;
  wallNow: number;
}

async function columnsOf(tx: Db, content: Content, writer: Writer) {
  const { title, description, link, start, image_id } = content;
  if (image_id) await keepAsCover(tx, writer.userId, image_id, writer.wallNow, 'image_id');
  const image = image_id && { imageId: image_id, imageUrl: uploadPath(image_id) };
  return { title, description, link, ...image, startsAt: Date.parse(start) };
}

export async function addProgram(tx: Db, content: Content, writer: Writer): Promise<Deed> {
  const drawn = coverPath(randomInt(10_000, 100_000));
  await insertProgram(tx, { imageUrl: drawn, ...(await columnsOf(tx, content, writer)) });
  return { action: 'program.create', target: content.title };
}

export async function changeProgram(
  tx: Db,
  id: number,
  changes: InputOf<'PATCH /api/admin/programs/{id}'>['body'],
  writer: Writer,
): Promise<Deed> {
  const before = await readProgram(tx, id);
  const content = { ...before, image_id: undefined, ...changes };
  await updateProgram(tx, id, await columnsOf(tx, content, writer));
  const after = await readProgram(tx, id);
  refuseClashes(changes, before, after);
  return isDeepStrictEqual(before, after) ? null : { action: 'program.edit', target: after.title };
}
