import { eq, lt } from 'drizzle-orm';
import { WEEK } from '#domain/time.ts';
import type { Db } from '../db/database.ts';
import { githubReplies } from './tables.ts';

type KeptReply = typeof githubReplies.$inferSelect;

const LIFETIME = 2 * WEEK;

export async function findReply(db: Db, url: string): Promise<KeptReply | undefined> {
  const [reply] = await db.select().from(githubReplies).where(eq(githubReplies.url, url));
  return reply;
}

export async function keepReply(db: Db, reply: KeptReply): Promise<void> {
  await db
    .insert(githubReplies)
    .values(reply)
    .onConflictDoUpdate({ target: githubReplies.url, set: reply });
}

export async function removeOldReplies(db: Db, now: number): Promise<void> {
  await db.delete(githubReplies).where(lt(githubReplies.storedAt, new Date(now - LIFETIME)));
}
