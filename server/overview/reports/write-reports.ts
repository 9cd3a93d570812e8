import { and, eq, inArray, isNull, lt, lte, ne, notExists, or } from 'drizzle-orm';
import type { InputOf } from '#domain/api/types.ts';
import { DAY } from '#domain/time.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { tell } from '#server/people/notifications/tell.ts';
import { holdAccount } from '#server/people/profiles/accounts.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { isAbout, keyOf, reported, type Subject } from './subjects.ts';
import { reports } from './tables.ts';

/** For this long after a dismissal, the same words are taken for a copy that came late. */
const ECHO = DAY;

/** A report that replaces another gets a new id, so a dismissal cannot close it unseen. */
export function fileReport(
  { db, clock, wallClock }: Services,
  reporterId: string,
  { category, note, ...about }: InputOf<'POST /api/reports'>['body'],
): Promise<void> {
  const { kind } = about;
  const at = clock.now();
  const isReplaced = or(
    ne(reports.category, category),
    ne(reports.note, note),
    lt(reports.dismissedAt, at - ECHO),
  );
  return db.transaction(async (tx) => {
    await holdAccount(tx, reporterId);
    await tx
      .delete(reports)
      .where(and(eq(reports.reporterId, reporterId), isAbout(about), isReplaced));
    const [added] = await tx
      .insert(reports)
      .values({ reporterId, kind, subject: keyOf(about), category, note, at })
      .onConflictDoNothing()
      .returning();
    if (!added) return;
    const [found] = await tx.select().from(reported(tx, eq(reports.id, added.id)));
    if (!found) throw refuseField('id', { code: 'nothing_to_report', kind }, 404);
    if (found.authorId === reporterId) throw new ApiError(400, 'own_report');
    if (found.isWaiting) await tellOrganisers(tx, added, wallClock.now());
  });
}

/** It has no actor, as one of them may be whom it is about. */
async function tellOrganisers(
  tx: Db,
  { id, reporterId, at }: typeof reports.$inferSelect,
  wallNow: number,
): Promise<void> {
  const { organisers } = await readContestRow(tx);
  const others = await tx
    .select({ userId: users.id })
    .from(users)
    .where(and(inArray(users.address, organisers), ne(users.id, reporterId)));
  const news = { kind: 'reported', cause: String(id), about: 'anything', at } as const;
  await tell(
    tx,
    others.map(({ userId }) => ({ ...news, userId })),
    wallNow,
  );
}

/** The deed names no subject, who would be shown it. */
export async function dismissReports(
  tx: Db,
  { up_to, ...about }: Subject & { up_to: number },
  now: number,
): Promise<Deed> {
  const closed = await tx
    .update(reports)
    .set({ dismissedAt: now })
    .where(and(isAbout(about), lte(reports.id, up_to), isNull(reports.dismissedAt)))
    .returning({ id: reports.id });
  if (closed.length === 0) return null;
  const subjects = reported(tx, isAbout(about));
  const [found] = await tx
    .select({ name: subjects.name, username: users.username })
    .from(subjects)
    .innerJoin(users, eq(users.id, subjects.authorId))
    .limit(1);
  if (!found) return null;
  const writing = `the ${about.kind} ${keyOf(about)} by @${found.username}`;
  const names = { post: writing, comment: writing, project: found.name, person: `@${found.name}` };
  return { action: 'report.dismiss', target: names[about.kind] };
}

export async function eraseOwnReports(tx: Db, userId: string): Promise<void> {
  await tx.delete(reports).where(eq(reports.reporterId, userId));
}

/** A note may quote or name what has been deleted. */
export async function eraseStrayReports(db: Db): Promise<void> {
  const kept = reported(db);
  const isKept = db.select({ id: kept.id }).from(kept).where(eq(kept.id, reports.id));
  await db.delete(reports).where(notExists(isKept));
}
