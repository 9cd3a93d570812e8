import { eq, sql } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { authorColumns, users } from '#server/people/profiles/tables.ts';
import { type Db, lockUntilCommit, notify } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { type PageQuery, readPage } from '#server/platform/http/paging.ts';
import type { Repeat } from '#server/platform/http/repeat.ts';
import type { Services } from '#server/platform/services.ts';
import { auditLog } from './tables.ts';

/** What an action did. Null if it found nothing to change, which is not logged. */
export type Deed = Pick<typeof auditLog.$inferInsert, 'action' | 'target' | 'subjectId'> | null;

/** Changes with every action, so a page can tell when to ask what is taken down. */
export const moderationVersion = sql<number>`(select coalesce(max(id), 0) from ${auditLog})`;

const NEWEST = { name: 'audit', key: auditLog.id, tie: auditLog.id, descending: true };

/**
 * Runs an organiser's action and logs it in one transaction. Actions take turns, so none needs a
 * lock against another, and the log's ids rise in the order of their commits. A request that is
 * in the log already is not run again.
 */
export function audited(
  { db, clock }: Services,
  { viewer, body, repeat }: { viewer: Viewer; body: object | undefined; repeat?: Repeat },
  act: (tx: Db) => Promise<Deed>,
): Promise<{ ok: true }> {
  const reason = (body as { reason?: string } | undefined)?.reason || null;
  return db.transaction(async (tx) => {
    await lockUntilCommit(tx, 'console');
    if (repeat && (await isDone(tx, repeat))) return { ok: true };
    const deed = await act(tx);
    if (deed) {
      await tx.insert(auditLog).values({
        ...deed,
        actorId: viewer.id,
        at: clock.now(),
        reason,
        repeatKey: repeat?.key,
        repeatDigest: repeat?.digest,
      });
      await notify(tx, 'contest');
    }
    return { ok: true };
  });
}

async function isDone(tx: Db, { key, digest }: Repeat): Promise<boolean> {
  const [done] = await tx.select().from(auditLog).where(eq(auditLog.repeatKey, key));
  if (done && done.repeatDigest !== digest) {
    throw new ApiError(400, { code: 'already_done', name: done.target });
  }
  return !!done;
}

export async function readAuditLog(
  db: Db,
  query: PageQuery,
): Promise<ReplyOf<'GET /api/admin/audit-log'>> {
  const page = await readPage(query, NEWEST, {
    rows: ({ position, after, orderBy, limit, offset }) =>
      db
        .select({ entry: auditLog, actor: authorColumns, position })
        .from(auditLog)
        .innerJoin(users, eq(users.id, auditLog.actorId))
        .where(after)
        .orderBy(...orderBy)
        .limit(limit)
        .offset(offset),
    total: () => db.$count(auditLog),
  });
  const data = page.data.map(
    ({ entry: { actorId, subjectId, at, repeatKey, repeatDigest, ...entry }, actor }) => ({
      ...entry,
      actor,
      at: new Date(at).toISOString(),
    }),
  );
  return { ...page, data };
}
