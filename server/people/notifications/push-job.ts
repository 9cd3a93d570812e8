import { setImmediate as letOthersIn } from 'node:timers/promises';
import { and, eq, gt, isNull, not } from 'drizzle-orm';
import type { PushMessage } from '#domain/people/notifications.ts';
import { DAY } from '#domain/time.ts';
import { iconPath, readLook } from '#server/contest/branding/read-brand.ts';
import { logins } from '#server/identity/passport/tables.ts';
import { type Db, lockUntilCommit } from '#server/platform/db/database.ts';
import { dropFailedJobs } from '#server/platform/jobs/queue.ts';
import type { JobHandler } from '#server/platform/jobs/runner.ts';
import { sendPush } from '#server/platform/push/send.ts';
import type { Services } from '#server/platform/services.ts';
import { countUnread, describeEntries, readEntries } from './inbox.ts';
import { languageOf } from './language.ts';
import { readChosen } from './settings.ts';
import { unsubscribe } from './subscriptions.ts';
import { notifications, pushSubscriptions } from './tables.ts';
import { PUSH_JOB } from './tell.ts';

type Row = typeof notifications.$inferSelect;

const SIDE_BY_SIDE = 5;

/** Uses up one of the day's pushes, unless none is left or a like one still waits to be read. */
function takeTurn(db: Db, { id, userId, group }: Row, now: number): Promise<boolean> {
  return db.transaction(async (tx) => {
    await lockUntilCommit(tx, `push:${userId}`);
    const pushed = await tx
      .select()
      .from(notifications)
      .where(and(eq(notifications.userId, userId), gt(notifications.pushedAt, now - DAY)));
    if (pushed.length >= (await readChosen(tx, userId)).dailyPushes) return false;
    if (pushed.some((row) => row.group === group && row.readWith === null)) return false;
    await tx.update(notifications).set({ pushedAt: now }).where(eq(notifications.id, id));
    return true;
  });
}

/** Resolves to false if it should be tried again. */
async function push(services: Services, id: number): Promise<boolean> {
  const { db, clock, wallClock } = services;
  const isThis = eq(notifications.id, id);
  const { pushedAt, readWith, isWithdrawn } = notifications;
  const [row] = await db
    .select()
    .from(notifications)
    .where(and(isThis, isNull(pushedAt), isNull(readWith), not(isWithdrawn)));
  if (!row) return true;
  const entries = await readEntries(db, row.userId);
  const like = entries.filter(({ group, isRead }) => group === row.group && !isRead);
  const [notification] = await describeEntries(db, like);
  if (!notification || !(await takeTurn(db, row, clock.now()))) return true;

  const look = await readLook(db);
  const language = await languageOf(db, row.userId);
  const message: PushMessage = {
    language: language === 'en' ? undefined : language,
    notification,
    unread: countUnread(entries),
    from: look.name || undefined,
    icon: iconPath(look, 'icon-192.png') ?? undefined,
  };
  const { tokenHash, endpoint, p256dh, auth } = pushSubscriptions;
  const devices = await db
    .select({ tokenHash, endpoint, keys: { p256dh, auth } })
    .from(pushSubscriptions)
    .innerJoin(logins, eq(logins.tokenHash, tokenHash))
    .where(and(eq(logins.userId, row.userId), gt(logins.expiresAt, new Date(wallClock.now()))));
  const outcomes = await Promise.all(
    devices.map(async (device) => {
      const outcome = await sendPush(services, device, message);
      if (outcome === 'gone') await unsubscribe(db, device.tokenHash);
      return outcome;
    }),
  );
  if (outcomes.includes('sent')) return true;
  await db.update(notifications).set({ pushedAt: null }).where(isThis);
  return !outcomes.includes('later');
}

export function pushJob(services: Services): JobHandler {
  return {
    atOnce: 4,
    async run(payload) {
      const { ids } = payload as { ids: number[] };
      const ends: boolean[] = [];
      for (let from = 0; from < ids.length; from += SIDE_BY_SIDE) {
        const some = ids.slice(from, from + SIDE_BY_SIDE);
        ends.push(...(await Promise.all(some.map((id) => push(services, id)))));
        await letOthersIn();
      }
      if (ends.includes(false)) throw new Error('A push service did not answer, or was busy.');
    },
    // It is still in the inbox, and an organiser could mend nothing.
    giveUp: (tx) => dropFailedJobs(tx, PUSH_JOB),
  };
}
