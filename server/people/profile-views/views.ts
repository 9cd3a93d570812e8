import { createHash } from 'node:crypto';
import { and, eq, gt, lte, sql } from 'drizzle-orm';
import { DAY } from '#domain/time.ts';
import type { Db } from '#server/platform/db/database.ts';
import { isNamed } from './naming.ts';
import { views, viewTotals, visits } from './tables.ts';

const RECENT_DAYS = 7;
const VISIT_LIFETIME = 90 * DAY;

interface Totals {
  views: number;
  shares: number;
}

interface View {
  userId: string;
  type: 'view' | 'share';
  /** A user's id, or a visitor's network address. */
  by: string;
}

const dayOf = (now: number): number => Math.floor(now / DAY);

export async function readTotals(db: Db, userId: string): Promise<Totals> {
  const [totals] = await db
    .select({ views: viewTotals.views, shares: viewTotals.shares })
    .from(viewTotals)
    .where(eq(viewTotals.userId, userId));
  return totals ?? { views: 0, shares: 0 };
}

export async function countRecentViews(db: Db, userId: string, now: number): Promise<number> {
  const isRecent = gt(views.day, dayOf(now) - RECENT_DAYS);
  return db.$count(views, and(eq(views.userId, userId), eq(views.type, 'view'), isRecent));
}

/** Once for a person in a day. Looking at one's own profile is no view. */
export function recordView(db: Db, { userId, type, by }: View, now: number): Promise<Totals> {
  const day = dayOf(now);
  const mark = createHash('sha256').update(`${userId} ${day} ${by}`).digest('base64url');
  const total = `${type}s` as const;
  return db.transaction(async (tx) => {
    if (type === 'view' && by === userId) return readTotals(tx, userId);
    const view = { userId, type, day, mark };
    const added = await tx.insert(views).values(view).onConflictDoNothing().returning();
    if (added.length > 0) {
      await tx
        .insert(viewTotals)
        .values({ userId, [total]: 1 })
        .onConflictDoUpdate({
          target: viewTotals.userId,
          set: { [total]: sql`${viewTotals[total]} + 1` },
        });
    }
    return readTotals(tx, userId);
  });
}

export async function recordVisit(
  db: Db,
  userId: string,
  visitorId: string,
  now: number,
): Promise<Totals> {
  if (visitorId !== userId && (await isNamed(db, visitorId))) {
    await db
      .insert(visits)
      .values({ userId, visitorId, visitedAt: now })
      .onConflictDoUpdate({ target: [visits.userId, visits.visitorId], set: { visitedAt: now } });
  }
  return recordView(db, { userId, type: 'view', by: visitorId }, now);
}

export async function removeOldViews(db: Db, now: number): Promise<void> {
  await db.delete(views).where(lte(views.day, dayOf(now) - RECENT_DAYS));
  await db.delete(visits).where(lte(visits.visitedAt, now - VISIT_LIFETIME));
}
