import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import type { createPost } from '#domain/api/posts.ts';
import type { Post } from '#domain/api/types.ts';
import { holdProjectRow } from '#server/building/projects/project-row.ts';
import { requireOwn } from '#server/people/intents/client-id.ts';
import { holdAccount } from '#server/people/profiles/accounts.ts';
import { attachImages } from '#server/people/uploads/attachments.ts';
import { type Db, lockUntilCommit } from '#server/platform/db/database.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { lockPost } from './post-row.ts';
import { readPost } from './read-posts.ts';
import { posts } from './tables.ts';
import { findTopic, readTopics } from './topics.ts';
import { trendScore } from './trend-score.ts';

type Draft = z.output<typeof createPost.body>;

/** Answers with the post that is stored under the draft's id, whichever request stored it. */
export function writePost(db: Db, userId: string, draft: Draft, now: number): Promise<Post> {
  const id = draft.id ?? randomUUID();
  return db.transaction(async (tx) => {
    await holdAccount(tx, userId);
    // There may be no row to lock yet, so the id itself is locked.
    await lockUntilCommit(tx, `post:${id}`);
    const stored = await lockPost(tx, id);
    if (stored) requireOwn(stored, userId, 'id');
    else await insertPost(tx, userId, { ...draft, id }, now);
    return readPost(tx, id, userId);
  });
}

async function insertPost(
  tx: Db,
  userId: string,
  { id, title, content, images, ...draft }: Draft & { id: string },
  now: number,
): Promise<void> {
  if (!title && !content && images.length === 0) {
    throw refuseField('content', 'empty_post');
  }
  const topics = await readTopics(tx);
  const topic = draft.topic ? findTopic(topics, draft.topic) : null;
  if (topic === undefined) {
    throw refuseField('topic', { code: 'not_one_of', options: topics.map(({ name }) => name) });
  }
  const project = draft.project_name ? await holdProjectRow(tx, draft.project_name) : null;
  if (project === undefined) throw refuseField('project_name', 'unknown_project');

  await tx.insert(posts).values({
    id,
    userId,
    title,
    content,
    topic: topic?.name,
    projectId: project?.id,
    trendScore: trendScore(now, 0),
    createdAt: now,
  });
  await attachImages(tx, { id, userId }, images);
}
