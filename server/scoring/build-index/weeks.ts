import { and, eq, getTableColumns, inArray } from 'drizzle-orm';
import type { WeekEvidence } from '#domain/api/types.ts';
import { INDEX_RULES, scoreWeek } from '#domain/scoring/index-rules.ts';
import type { Evidence, Judgement } from '#domain/scoring/judge-week.ts';
import type { Db } from '#server/platform/db/database.ts';
import { indexSubjects, indexWeeks } from './tables.ts';

const EVIDENCE_KEPT = 200;

export type WeekRow = Omit<typeof indexWeeks.$inferSelect, 'evidence'>;

export type JudgedWeek = Judgement &
  Pick<WeekRow, 'subjectId' | 'weekStart' | 'isFrozen' | 'turn' | 'readAt'>;

/** Every week that was ever read for the subject, oldest first, without its evidence. */
export function readWeeks(db: Db, subjectId: number): Promise<WeekRow[]> {
  const { evidence: _, ...columns } = getTableColumns(indexWeeks);
  return db
    .select(columns)
    .from(indexWeeks)
    .where(eq(indexWeeks.subjectId, subjectId))
    .orderBy(indexWeeks.weekStart);
}

function listOf(evidence: Evidence[]): WeekEvidence['counted'] {
  return { data: evidence.slice(0, EVIDENCE_KEPT), total: evidence.length };
}

/** A frozen week is never written again. */
export async function saveWeeks(db: Db, weeks: JudgedWeek[]): Promise<void> {
  const [first] = weeks;
  if (!first) return;
  const rows = weeks.map(({ counted, leftOut, ...week }) => ({
    ...week,
    ...scoreWeek(week.counts),
    evidence: { counted: listOf(counted), left_out: listOf(leftOut) },
    rulesVersion: INDEX_RULES.version,
  }));
  const replaced = and(
    eq(indexWeeks.subjectId, first.subjectId),
    inArray(
      indexWeeks.weekStart,
      weeks.map(({ weekStart }) => weekStart),
    ),
    eq(indexWeeks.isFrozen, false),
  );
  await db.transaction(async (tx) => {
    const [subject] = await tx
      .select()
      .from(indexSubjects)
      .where(eq(indexSubjects.id, first.subjectId))
      .for('share');
    // If another turn was asked for meanwhile, these may come from a repository that is gone.
    const isLatest = subject?.turn === first.turn;
    await tx.delete(indexWeeks).where(replaced);
    await tx
      .insert(indexWeeks)
      .values(rows.map((row) => ({ ...row, isFrozen: row.isFrozen && isLatest })))
      .onConflictDoNothing();
  });
}
