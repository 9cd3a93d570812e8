import type { Deed } from '#server/contest/audit/audit.ts';
import type { Label } from '#server/contest/contests/labels.ts';
import { requireNewLabel } from '#server/contest/contests/labels.ts';
import { findTopic, readTopics, writeTopics } from '#server/feed/posts/topics.ts';
import type { Db } from '#server/platform/db/database.ts';

export async function addTopic(tx: Db, topic: Label): Promise<Deed> {
  const topics = await readTopics(tx);
  requireNewLabel(topics, topic);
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
