import { eq, sql } from 'drizzle-orm';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { uploads } from './tables.ts';

/** Counts images as they are stored. A 413, because the page would keep retrying a 429. */
export async function requireWithinQuota(db: Db, userId: string, quotaMb: number): Promise<void> {
  const bytes = sql`coalesce(sum(octet_length(${uploads.webp})), 0)`.mapWith(Number);
  const stored = onlyRow(
    await db.select({ bytes }).from(uploads).where(eq(uploads.userId, userId)),
  );
  if (stored.bytes <= quotaMb * 2 ** 20) return;
  throw refuseField('file', { code: 'image_quota_spent', max: quotaMb }, 413);
}
