import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { and, eq, gt, inArray, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import { POOL_KIND } from '#domain/points/staking.ts';
import { indexWeeksAt } from '#domain/scoring/index-weeks.ts';
import { indexAtStartOfWeek } from '#domain/scout-score.ts';
import { projects } from '#server/building/projects/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { indexSubjects, indexWeeks } from '../build-index/tables.ts';
import { poolWeeks } from './tables.ts';

const POOLS_AT_ONCE = 500;

/** Copies each pool's score for the week, and its index before it, from the index's weeks. */
export async function keepPoolWeeks(tx: Db, weekStart: number): Promise<void> {
  const starts = indexWeeksAt(weekStart);
  // Only the rows of pools that have lost their index stay so.
  await tx.update(poolWeeks).set({ isFrozen: true }).where(eq(poolWeeks.weekStart, weekStart));
  for (let after = 0; ; await yieldToOthers()) {
    const subjects = await tx
      .select({
        id: indexSubjects.id,
        projectId: indexSubjects.projectId,
        target: sql<Address | null>`coalesce(${users.address}, ${projects.wallet})`,
      })
      .from(indexSubjects)
      .leftJoin(users, eq(users.id, indexSubjects.userId))
      .leftJoin(projects, eq(projects.id, indexSubjects.projectId))
      .where(gt(indexSubjects.id, after))
      .orderBy(indexSubjects.id)
      .limit(POOLS_AT_ONCE);
    const ids = subjects.map(({ id }) => id);
    if (ids.length === 0) return;
    after = Math.max(...ids);

    const { subjectId, weekStart: start, score, isFrozen } = indexWeeks;
    const read = await tx
      .select({ subjectId, start, score, isFrozen })
      .from(indexWeeks)
      .where(and(inArray(subjectId, ids), inArray(start, starts)));
    const found = new Map(read.map((week) => [`${week.subjectId} ${week.start}`, week]));
    const rows = subjects.flatMap(({ id, projectId, target }) => {
      if (!target) return [];
      const [own, ...earlier] = starts.map((each) => found.get(`${id} ${each}`));
      return {
        weekStart,
        kind: projectId === null ? POOL_KIND.builder : POOL_KIND.project,
        target,
        score: own?.score ?? null,
        indexBefore: indexAtStartOfWeek(earlier.map((week) => week?.score ?? 0)),
        isFrozen: !!own?.isFrozen && earlier.every((week) => week?.isFrozen !== false),
      };
    });
    if (rows.length === 0) continue;
    await tx
      .insert(poolWeeks)
      .values(rows)
      .onConflictDoUpdate({
        target: [poolWeeks.weekStart, poolWeeks.kind, poolWeeks.target],
        set: {
          score: sql`excluded.score`,
          indexBefore: sql`excluded.index_before`,
          isFrozen: sql`excluded.is_frozen`,
        },
      });
  }
}
