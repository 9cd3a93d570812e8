import { and, eq, inArray, not, type SQL, sql } from 'drizzle-orm';
import { deliveryOf, type NotificationKind, type ValuesOf } from '#domain/people/notifications.ts';
import { logins } from '#server/identity/passport/tables.ts';
import { type Db, notifyInboxes } from '#server/platform/db/database.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import { users } from '../profiles/tables.ts';
import { notificationSettings, notifications, pushSubscriptions } from './tables.ts';

export const PUSH_JOB = 'push';
export const TOLD_AT_ONCE = 250;

type Row = typeof notifications.$inferInsert;

export type News = {
  [K in NotificationKind]: Pick<
    Row,
    'cause' | 'at' | 'actorId' | 'postId' | 'commentId' | 'block'
  > & {
    kind: K;
    values?: ValuesOf<K>;
    /** News of one kind about the same thing collapses. Without it, each stands alone. */
    about?: string;
  };
}[NotificationKind];

export type Note = News & { userId: string };

const nameOf = ({ userId, kind, cause }: Pick<Row, 'userId' | 'kind' | 'cause'>): string =>
  `${userId} ${kind} ${cause}`;

/**
 * Call it in the transaction of the cause. A person is told of a cause once, and never of their
 * own doing. Telling of a withdrawn one brings it back as it was, read or not.
 */
export async function tell(tx: Db, notes: Note[], wallNow: number): Promise<void> {
  const seen = new Set<string>();
  const distinct = notes.filter(
    (note) => note.actorId !== note.userId && seen.size < seen.add(nameOf(note)).size,
  );
  for (let from = 0; from < distinct.length; from += TOLD_AT_ONCE) {
    await tellSome(tx, distinct.slice(from, from + TOLD_AT_ONCE), wallNow);
  }
}

async function tellSome(tx: Db, notes: Note[], wallNow: number): Promise<void> {
  const devices = tx
    .select({ endpoint: pushSubscriptions.endpoint })
    .from(pushSubscriptions)
    .innerJoin(logins, eq(logins.tokenHash, pushSubscriptions.tokenHash))
    .where(eq(logins.userId, users.id));
  const found = await tx
    .select({
      id: users.id,
      choices: notificationSettings.choices,
      hasDevice: sql<boolean>`exists ${devices}`,
    })
    .from(users)
    .leftJoin(notificationSettings, eq(notificationSettings.userId, users.id))
    .where(
      and(inArray(users.id, [...new Set(notes.map(({ userId }) => userId))]), not(users.isDeleted)),
    );
  const people = new Map(found.map((person) => [person.id, person]));
  const deliveryTo = ({ userId, kind }: Pick<Row, 'userId' | 'kind'>) =>
    people.has(userId) ? deliveryOf(kind, people.get(userId)?.choices) : 'off';

  const rows = notes
    .filter((note) => deliveryTo(note) !== 'off')
    .map(({ about, values = {}, ...note }) => ({
      ...note,
      values: values as Row['values'],
      group: `${note.kind}:${about ?? note.cause}`,
    }));
  if (rows.length === 0) return;
  const { id, userId, kind, cause } = notifications;
  const written = await tx
    .insert(notifications)
    .values(rows)
    .onConflictDoUpdate({
      target: [userId, kind, cause],
      set: { isWithdrawn: false, block: sql`excluded.block` },
      setWhere: eq(notifications.isWithdrawn, true),
    })
    .returning({ id, userId, kind });
  await notifyInboxes(
    tx,
    written.map((row) => row.userId),
  );
  const ids = written
    .filter((row) => people.get(row.userId)?.hasDevice && deliveryTo(row) === 'push')
    .map((row) => row.id);
  if (ids.length > 0) await enqueue(tx, PUSH_JOB, { ids }, wallNow);
}

/** For a cause that was undone. Without a `cause`, all of the kind. */
export async function withdraw(
  tx: Db,
  { userId, kind, cause }: { userId: string; kind: NotificationKind; cause?: string },
): Promise<void> {
  const ofKind = and(eq(notifications.userId, userId), eq(notifications.kind, kind));
  await withdrawAll(tx, and(ofKind, cause ? eq(notifications.cause, cause) : undefined));
}

export async function withdrawAll(
  tx: Db,
  which: SQL | undefined,
): Promise<Pick<Row, 'userId' | 'kind'>[]> {
  const rows = await tx
    .update(notifications)
    .set({ isWithdrawn: true })
    .where(and(which, not(notifications.isWithdrawn)))
    .returning({ userId: notifications.userId, kind: notifications.kind });
  await notifyInboxes(
    tx,
    rows.map(({ userId }) => userId),
  );
  return rows;
}
