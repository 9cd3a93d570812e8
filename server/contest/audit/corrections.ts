import { desc, eq } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { MAX_PAGE_SIZE } from '#domain/limits.ts';
import type { Db } from '#server/platform/db/database.ts';
import { auditLog } from './tables.ts';

export async function readCorrections(
  db: Db,
  userId: string,
): Promise<ReplyOf<'GET /api/corrections'>> {
  const { id, action, target, reason, at } = auditLog;
  const rows = await db
    .select({ id, action, target, reason, at })
    .from(auditLog)
    .where(eq(auditLog.subjectId, userId))
    .orderBy(desc(id))
    .limit(MAX_PAGE_SIZE);
  return { data: rows.map((row) => ({ ...row, at: new Date(row.at).toISOString() })) };
}
