// Official tags, which label projects, and topics, which label posts.
import { and, eq } from 'drizzle-orm';
import type { ReplyOf, Topic } from '#domain/api/types.ts';
import { MAX_LABELS } from '#domain/contest/console.ts';
import {
  lockProject,
  noSuchProject,
  reviseProject,
} from '#server/building/projects/project-row.ts';
import { awardedTags, officialTags } from '#server/building/projects/tables.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { findTopic, readTopics, writeTopics } from '#server/feed/posts/topics.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';

type Label = Pick<Topic, 'name' | 'icon'>;

function requireNew(labels: Label[], { name }: Label): void {
  if (labels.some((label) => label.name.toLowerCase() === name.toLowerCase())) {
    throw refuseField('name', `“${name}” exists already.`);
  }
  if (labels.length >= MAX_LABELS) {
    throw refuseField('name', `There can be ${MAX_LABELS} at most. Delete one first.`);
  }
}

export function readTags(db: Db): Promise<ReplyOf<'GET /api/admin/tags'>['data']> {
  const { id, name, icon, earnedBy } = officialTags;
  return db.select({ id, name, icon, earned_by: earnedBy }).from(officialTags).orderBy(id);
}

async function findGivenTag(tx: Db, id: number): Promise<Label | undefined> {
  const [tag] = await tx.select().from(officialTags).where(eq(officialTags.id, id));
  if (tag?.earnedBy) throw new ApiError(400, `Projects earn “${tag.name}” by a proof alone.`);
  return tag;
}

export async function addTag(tx: Db, tag: Label): Promise<Deed> {
  requireNew(await readTags(tx), tag);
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
  if (!tag) throw new ApiError(404, 'This tag does not exist. It may have been deleted.');
  const award = and(eq(awardedTags.projectId, projectId), eq(awardedTags.tagId, tagId));
  const changed = given
    ? await tx.insert(awardedTags).values({ projectId, tagId }).onConflictDoNothing().returning()
    : await tx.delete(awardedTags).where(award).returning();
  if (changed.length === 0) return null;
  await reviseProject(tx, projectId);
  const target = `${tag.name} (${project.projectName})`;
  return { action: given ? 'tag.give' : 'tag.take', target };
}

export async function addTopic(tx: Db, topic: Label): Promise<Deed> {
  const topics = await readTopics(tx);
  requireNew(topics, topic);
  await writeTopics(tx, [...topics, topic]);
  return { action: 'topic.create', target: topic.name };
}

export async function removeTopic(tx: Db, name: string): Promise<Deed> {
  const topics = await readTopics(tx);
  const topic = findTopic(topics, name);
  if (!topic) return null;
  await writeTopics(
    tx,
    topics.filter((other) => other !== topic),
  );
  return { action: 'topic.delete', target: topic.name };
}
