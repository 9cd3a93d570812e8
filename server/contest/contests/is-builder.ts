import { eq } from 'drizzle-orm';
import { builders } from '#server/building/builders/tables.ts';
import type { Db } from '#server/platform/db/database.ts';

export async function isBuilder(db: Db, userId: string): Promise<boolean> {
  return (await db.$count(builders, eq(builders.userId, userId))) > 0;
}
