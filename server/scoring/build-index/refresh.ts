import { and, eq, inArray, isNull, lte, or, type SQL, sql } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { MINUTE } from '#domain/time.ts';
import { projects } from '#server/building/projects/tables.ts';
import { readContestRow, requireOngoing } from '#server/contest/contests/contest-row.ts';
import { isBuilder } from '#server/contest/contests/is-builder.ts';
import { type Db, notify } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { readHistory } from './history.ts';
import { enrol } from './schedule.ts';
import { indexSubjects } from './tables.ts';

type RealTime = ReplyOf<'GET /api/profile/staking/build-index/real-time'>;

const PAUSE = MINUTE;

function subjectsOf(db: Db, userId: string): SQL | undefined {
  const own = db.select({ id: projects.id }).from(projects).where(eq(projects.ownerId, userId));
  return or(eq(indexSubjects.userId, userId), inArray(indexSubjects.projectId, own));
}

async function requireBuilder(db: Db, userId: string): Promise<void> {
  if (!(await isBuilder(db, userId))) {
    throw new ApiError(403, 'index_needs_whitelist');
  }
}

export async function readRealTime(services: Services, userId: string): Promise<RealTime> {
  const { db, clock } = services;
  await requireBuilder(db, userId);
  const subjects = await db.select().from(indexSubjects).where(subjectsOf(db, userId));
  const own = subjects.find((subject) => subject.userId === userId) ?? null;
  const nextAt = (own?.askedAt ?? 0) + PAUSE;
  return {
    ...(await readHistory(services, own)),
    is_refreshing: !own || subjects.some(({ isAwaited }) => isAwaited),
    next_refresh_at: nextAt > clock.now() ? new Date(nextAt).toISOString() : null,
  };
}

/** Makes the builder and their projects due now, ahead of everyone who is merely due. */
export async function askForRefresh({ db, clock }: Services, userId: string): Promise<void> {
  const now = clock.now();
  await requireBuilder(db, userId);
  requireOngoing(await readContestRow(db), now);
  await enrol(db, now);
  await db.transaction(async (tx) => {
    const { askedAt, turn } = indexSubjects;
    const allowed = await tx
      .update(indexSubjects)
      .set({ askedAt: now })
      .where(and(eq(indexSubjects.userId, userId), or(isNull(askedAt), lte(askedAt, now - PAUSE))))
      .returning();
    if (allowed.length === 0) {
      throw new ApiError(429, 'index_just_refreshed');
    }
    await tx
      .update(indexSubjects)
      .set({ turn: sql`${turn} + 1`, turnAt: now, retryAt: null, isAwaited: true })
      .where(subjectsOf(tx, userId));
    await notify(tx, 'jobs');
  });
}
