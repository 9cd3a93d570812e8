import { and, isNotNull, not } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { awards, isPublished, publications } from './tables.ts';

/** Until then, only organisers may learn who won. Publishing holds the `console` lock. */
export async function areWinnersPublished(db: Db): Promise<boolean> {
  return (await db.$count(publications)) > 0;
}

export async function readPublishedAt(db: Db): Promise<string | null> {
  const [publication] = await db.select().from(publications);
  return publication?.publishedAt.toISOString() ?? null;
}

export async function hasUnpublishedWinners(db: Db): Promise<boolean> {
  return (await db.$count(awards, and(isNotNull(awards.kind), not(isPublished)))) > 0;
}
