import { and, eq, getTableColumns, inArray } from 'drizzle-orm';
import type { WeekEvidence } from '#domain/api/types.ts';
import { INDEX_RULES, scoreWeek } from '#domain/scoring/index-rules.ts';
import type { Judgement } from '#domain/scoring/judge-week.ts';
import type { Evidence } from '#domain/scoring/tally.ts';
import type { Db } from '#server/platform/db/database.ts';
import { indexSubjects, indexWeeks } from './tables.ts';

const EVIDENCE_KEPT = 200;

export type WeekRow = Omit<typeof indexWeeks.$inferSelect, 'evidence'>;

export type StoredEvidence = (typeof indexWeeks.$inferSelect)['evidence'];

export type JudgedWeek = Judgement & { unread: NonNullable<StoredEvidence['not_counted']> } & Pick<
    WeekRow,
    'subjectId' | 'weekStart' | 'isFrozen' | 'turn' | 'readAt'
  >;

/** Every week that was ever read for the subject, oldest first, without its evidence. */
export function readWeeks(db: Db, subjectId: number): Promise<WeekRow[]> {
  const { evidence: _, ...columns } = getTableColumns(indexWeeks);
  return db
    .select(columns)
    .from(indexWeeks)
    .where(eq(indexWeeks.subjectId, subjectId))
    .orderBy(indexWeeks.weekStart);
}

/** What the weeks that are not frozen were last found to hold, by their starts. */
export async function readOpenEvidence(
  db: Db,
  subjectId: number,
): Promise<Map<number, StoredEvidence>> {
  const rows = await db
    .select({ weekStart: indexWeeks.weekStart, evidence: indexWeeks.evidence })
    .from(indexWeeks)
    .where(and(eq(indexWeeks.subjectId, subjectId), eq(indexWeeks.isFrozen, false)));
  return new Map(rows.map(({ weekStart, evidence }) => [weekStart, evidence]));
}

/** Each kind of note gets its turn, so that a flood of one hides nothing else that earned. */
function listOf(evidence: Evidence[]): WeekEvidence['counted'] {
  const seen = new Map<string | null, number>();
  const ranked = evidence.map((entry) => {
    const rank = seen.get(entry.note) ?? 0;
    seen.set(entry.note, rank + 1);
    return { entry, rank };
  });
  ranked.sort((a, b) => a.rank - b.rank);
  const kept = new Set(ranked.slice(0, EVIDENCE_KEPT).map(({ entry }) => entry));
  return { data: evidence.filter((entry) => kept.has(entry)), total: evidence.length };
}

/** A frozen week is never written again. */
export async function saveWeeks(db: Db, weeks: JudgedWeek[]): Promise<void> {
  const [first] = weeks;
  if (!first) return;
  const rows = weeks.map(({ counted, leftOut, unread, ...week }) => ({
    ...week,
    ...scoreWeek(week.counts),
    evidence: { counted: listOf(counted), left_out: listOf(leftOut), not_counted: unread },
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
