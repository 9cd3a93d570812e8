import { sql } from 'drizzle-orm';
import type { Topic } from '#domain/api/types.ts';
import { said } from '#domain/language/t.ts';
import type { Db } from '#server/platform/db/database.ts';
import { topicLists } from './tables.ts';

const DEFAULT_TOPICS: Topic[] = [
  { name: said('Launches'), icon: 'rocket' },
  { name: said('Build log'), icon: 'hammer' },
  { name: said('Games'), icon: 'gamepad' },
  { name: said('Questions'), icon: 'help' },
  { name: said('Ideas'), icon: 'lightbulb' },
];

/** The list as a column of any statement. */
export const currentTopics = sql<Topic[]>`coalesce(
  (select topics from ${topicLists}), ${JSON.stringify(DEFAULT_TOPICS)}::text::jsonb
)`;

export async function readTopics(db: Db): Promise<Topic[]> {
  const [list] = await db.select().from(topicLists);
  return list?.topics ?? DEFAULT_TOPICS;
}

export async function writeTopics(tx: Db, topics: Topic[]): Promise<void> {
  await tx
    .insert(topicLists)
    .values({ topics })
    .onConflictDoUpdate({ target: topicLists.id, set: { topics } });
}

/** Posts store the name, and show no topic once theirs is deleted. */
export function findTopic(topics: Topic[], name: string | null): Topic | undefined {
  return topics.find((topic) => topic.name.toLowerCase() === name?.toLowerCase());
}
