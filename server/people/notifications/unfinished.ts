import { and, eq } from 'drizzle-orm';
import { DAY } from '#domain/time.ts';
import { type ContestRow, stageAt } from '#server/contest/contests/contest-row.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Services } from '#server/platform/services.ts';
import { broadcast } from './broadcast.ts';
import { notifications } from './tables.ts';
import { withdrawAll } from './tell.ts';

/** Once for each deadline, when it is a day away or less. */
export async function tellUnfinished(
  { db, clock, wallClock }: Services,
  contest: ContestRow,
): Promise<void> {
  const now = clock.now();
  const at = contest.submissionsCloseAt?.getTime() ?? Infinity;
  if (now < at - DAY || now >= at || stageAt(contest, now) === 'ended') return;
  const news = { kind: 'unfinished', cause: `${at}`, at: now, values: { at } } as const;
  await db.transaction((tx) => broadcast(tx, { audience: 'unfinished', news }, wallClock.now()));
}

/** It is untrue for someone who has submitted, and for everyone once the deadline has moved. */
export async function withdrawUnfinished(tx: Db, userId?: string): Promise<void> {
  const own = userId ? eq(notifications.userId, userId) : undefined;
  await withdrawAll(tx, and(eq(notifications.kind, 'unfinished'), own));
}
