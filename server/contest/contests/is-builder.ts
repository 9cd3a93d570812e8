import { eq } from 'drizzle-orm';
import { builders } from '#server/building/builders/tables.ts';
import type { Db } from '#server/platform/db/database.ts';

/** A wallet has `left` for good once its account was deleted, or its place moved. */
export async function readJoining(db: Db, userId: string): Promise<'never' | 'joined' | 'left'> {
  const [builder] = await db
    .select({ hasLeft: builders.hasLeft })
    .from(builders)
    .where(eq(builders.userId, userId));
  if (!builder) return 'never';
  return builder.hasLeft ? 'left' : 'joined';
}

export async function isBuilder(db: Db, userId: string): Promise<boolean> {
  return (await readJoining(db, userId)) === 'joined';
}
