import { and, eq } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import type { Label } from '#server/contest/contests/labels.ts';
import { requireNewLabel } from '#server/contest/contests/labels.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { lockProject, noSuchProject, reviseProject } from './project-row.ts';
import { awardedTags, officialTags } from './tables.ts';

export function readTags(db: Db): Promise<ReplyOf<'GET /api/admin/tags'>['data']> {
  const { id, name, icon, earnedBy } = officialTags;
  return db.select({ id, name, icon, earned_by: earnedBy }).from(officialTags).orderBy(id);
}

async function findGivenTag(tx: Db, id: number): Promise<Label | undefined> {
  const [tag] = await tx.select().from(officialTags).where(eq(officialTags.id, id));
  if (tag?.earnedBy) throw new ApiError(400, { code: 'tag_is_earned', name: tag.name });
  return tag;
}

export async function addTag(tx: Db, tag: Label): Promise<Deed> {
  requireNewLabel(await readTags(tx), tag);
  await tx.insert(officialTags).values(tag);
  return { action: 'tag.create', target: tag.name };
}

export async function removeTag(tx: Db, id: number): Promise<Deed> {
  const tag = await findGivenTag(tx, id);
  if (!tag) return null;
  const awards = await tx.select().from(awardedTags).where(eq(awardedTags.tagId, id));
  for (const { projectId } of awards) await reviseProject(tx, projectId);
  await tx.delete(officialTags).where(eq(officialTags.id, id));
  return { action: 'tag.delete', target: tag.name };
}

export async function setAward(
  tx: Db,
  projectId: number,
  tagId: number,
  given: boolean,
): Promise<Deed> {
  const project = await lockProject(tx, projectId);
  if (!project) throw noSuchProject();
  const tag = await findGivenTag(tx, tagId);
  if (!tag) throw new ApiError(404, 'no_such_tag');
  const award = and(eq(awardedTags.projectId, projectId), eq(awardedTags.tagId, tagId));
  const changed = given
    ? await tx.insert(awardedTags).values({ projectId, tagId }).onConflictDoNothing().returning()
    : await tx.delete(awardedTags).where(award).returning();
  if (changed.length === 0) return null;
  await reviseProject(tx, projectId);
  const target = `${tag.name} (${project.projectName})`;
  return { action: given ? 'tag.give' : 'tag.take', target };
}
