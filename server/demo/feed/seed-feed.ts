import { randomUUID } from 'node:crypto';
import { HOUR } from '#domain/time.ts';
import { comments } from '#server/feed/comments/tables.ts';
import { likes } from '#server/feed/likes/tables.ts';
import { posts } from '#server/feed/posts/tables.ts';
import { trendScore } from '#server/feed/posts/trend-score.ts';
import { uploads } from '#server/people/uploads/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { chance } from '../chance.ts';
import { idIn } from '../id-in.ts';
import type { Plan } from '../plan.ts';
import type { PlannedPost } from './plan-feed.ts';

export interface FeedPlan {
  posts: PlannedPost[];
  now: number;
}

export async function seedFeed(
  tx: Db,
  plan: Plan,
  feed: FeedPlan,
  projects: Map<string, number>,
): Promise<void> {
  const people = new Map([...plan.builders, ...plan.scouts].map((p) => [p.username, p.id]));
  const rows = feed.posts.map((post) => rowsOf(post, feed.now, people, projects));
  await tx.insert(posts).values(rows.map((row) => row.post));
  await tx.insert(likes).values(rows.flatMap((row) => row.likes));
  await tx.insert(comments).values(rows.flatMap((row) => row.comments));
  await tx.insert(uploads).values(rows.flatMap((row) => row.uploads));
}

interface Rows {
  post: typeof posts.$inferInsert;
  likes: (typeof likes.$inferInsert)[];
  comments: (typeof comments.$inferInsert)[];
  uploads: (typeof uploads.$inferInsert)[];
}

function rowsOf(
  planned: PlannedPost,
  now: number,
  people: Map<string, string>,
  projects: Map<string, number>,
): Rows {
  const { id: postId, by, hoursAgo, title, content, topic, project } = planned;
  const userId = idIn(people, by);
  const age = Math.round(hoursAgo * HOUR);
  const createdAt = now - age;
  const replies = planned.comments ?? [];
  const replyGap = Math.floor(Math.min(HOUR, age / (replies.length + 1)));
  const fans = [...people.keys()]
    .filter((username) => username !== by)
    .map((username) => ({ username, interest: chance(username, by, hoursAgo) }))
    .sort((a, b) => b.interest - a.interest)
    .slice(0, planned.likes);

  return {
    post: {
      id: postId,
      userId,
      title,
      content,
      topic,
      projectId: project ? idIn(projects, project) : null,
      likeCount: fans.length,
      commentCount: replies.length,
      trendScore: trendScore(createdAt, fans.length + replies.length),
      createdAt,
      editedAt: planned.isEdited && createdAt + replyGap,
    },
    likes: fans.map(({ username }) => ({
      postId,
      userId: idIn(people, username),
      isLiked: true,
      stamp: createdAt,
    })),
    comments: replies.map(([username, reply], place) => ({
      id: randomUUID(),
      postId,
      userId: idIn(people, username),
      content: reply,
      createdAt: createdAt + (place + 1) * replyGap,
    })),
    uploads: planned.images.map((image, place) => ({
      ...image,
      id: randomUUID(),
      userId,
      postId,
      place,
      sentAt: new Date(createdAt),
    })),
  };
}
