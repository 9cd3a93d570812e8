import { randomUUID } from 'node:crypto';
import { BANNER_LIFETIME } from '#domain/feed/post.ts';
import { DAY } from '#domain/time.ts';
import { posts } from '#server/feed/posts/tables.ts';
import { trendScore } from '#server/feed/posts/trend-score.ts';
import { tell } from '#server/people/notifications/tell.ts';
import type { Db } from '#server/platform/db/database.ts';
import { SAMPLE_PEOPLE } from './cast.ts';
import type { Plan } from './plan.ts';

const TEXT = {
  title: 'Six places at the review clinic',
  content:
    'Auditors will read the contracts of six entries in public. Comment here if you would like yours to be one of them.',
};

/** It is past its time as a banner, so nothing covers a first look at the demo. */
export async function seedAnnouncement(tx: Db, plan: Plan, now: number): Promise<void> {
  const [organiser] = plan.organisers;
  if (!organiser) return;
  const [id, at] = [randomUUID(), now - BANNER_LIFETIME - DAY];
  await tx.insert(posts).values({
    ...TEXT,
    id,
    userId: organiser.id,
    announcement: 'pinned',
    trendScore: trendScore(at, 0),
    createdAt: at,
  });
  const news = { kind: 'announced', cause: id, postId: id, actorId: organiser.id, at } as const;
  const notes = [...plan.builders, ...plan.scouts]
    .filter((person) => SAMPLE_PEOPLE.some(({ username }) => username === person.username))
    .map((person) => ({ ...news, userId: person.id }));
  await tell(tx, notes, now);
}
