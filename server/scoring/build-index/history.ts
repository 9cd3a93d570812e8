import { and, eq } from 'drizzle-orm';
import type { IndexHistory, IndexWeek, WeekEvidence } from '#domain/api/types.ts';
import { said } from '#domain/language/t.ts';
import { INDEX_RULES, type IndexCounts } from '#domain/scoring/index-rules.ts';
import { indexWeeksAt, weekStartOf } from '#domain/scoring/index-weeks.ts';
import { DAY, dateOf } from '#domain/time.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { readContestScores } from './contest-scores.ts';
import { publishedIndex } from './published-index.ts';
import { indexWeeks, type Subject } from './tables.ts';
import { readWeeks, type StoredEvidence, type WeekRow } from './weeks.ts';

const NO_TOKEN = said(
  'This contest has no GitHub token, so activity is read slowly and may be days behind.',
);

const NOTHING = Object.fromEntries(INDEX_RULES.parts.map(({ count }) => [count, 0])) as IndexCounts;

function toWeek(start: number, row: WeekRow | undefined): IndexWeek {
  const { score = 0, effort = 0, quality = 0, impact = 0, counts = NOTHING } = row ?? {};
  const status = row ? (row.isFrozen ? 'frozen' : 'open') : 'unread';
  const week_start = dateOf(start);
  return { week_start, score, effort, quality, impact, status, counts };
}

function standingOf(subject: Subject | null, now: number): [IndexHistory['status'], string?] {
  if (!subject?.readAt) {
    return [
      'provisional',
      subject?.problem ?? said('The past weeks are being read, newest first.'),
    ];
  }
  if (subject.problem) return ['stale', `${subject.problem} ${said('The last score stands.')}`];
  const isOverdue = subject.turnAt !== null && subject.turnAt < now - DAY;
  return isOverdue
    ? ['stale', said('The daily reading is late. The last score stands.')]
    : ['fresh'];
}

/** The nine weeks that the index was last made from, so that it can be checked against them. */
export async function readHistory(
  { db, clock, github }: Services,
  subject: Subject | null,
): Promise<IndexHistory> {
  const rows = subject ? await readWeeks(db, subject.id) : [];
  const weeks = indexWeeksAt(subject?.newestWeek ?? clock.now()).map((start) =>
    toWeek(
      start,
      rows.find(({ weekStart }) => weekStart === start),
    ),
  );
  const [status, reason] = standingOf(subject, clock.now());
  const scoreOf = await readContestScores(db, await readContestRow(db), subject?.id ?? 0);
  const [oldest, ...eight] = weeks.reverse();
  return {
    index: subject ? await publishedIndex(db, subject) : 0,
    status,
    read_at: subject?.readAt ? new Date(subject.readAt).toISOString() : null,
    note: [reason, !github.hasCredentials && NO_TOKEN].filter(Boolean).join(' ') || null,
    rules_version: INDEX_RULES.version,
    weeks: eight,
    week_before: oldest,
    contest: scoreOf(subject?.id ?? null),
  };
}

/** Those that could not be read, and those whose work was all left out, by its latest reason. */
function notCounted(evidence: StoredEvidence): WeekEvidence['not_counted'] {
  const { counted, left_out, not_counted: unread = [] } = evidence;
  const earning = new Set(counted.data.map(({ source }) => source));
  const reasons = new Map<string, string>();
  for (const { source, reason } of unread) {
    reasons.set(
      source,
      earning.has(source) ? `${reason}. ${said('What was read before still counts.')}` : reason,
    );
  }
  // A merge commit is left out wherever it is, so it explains the least.
  const telling = left_out.data.toSorted(
    (a, b) => Number(a.note === 'A merge commit') - Number(b.note === 'A merge commit'),
  );
  for (const { type, source, note } of telling) {
    if (type !== 'caller' && note && !earning.has(source) && !reasons.has(source))
      reasons.set(source, note);
  }
  return [...reasons].map(([source, reason]) => ({ source, reason }));
}

export async function readWeekEvidence(
  { db }: Services,
  subject: Subject | null,
  day: string,
): Promise<WeekEvidence> {
  const start = Date.parse(day);
  if (weekStartOf(start) !== start) throw refuseField('week_start', 'not_a_monday');
  const [row] = await db
    .select()
    .from(indexWeeks)
    .where(and(eq(indexWeeks.subjectId, subject?.id ?? 0), eq(indexWeeks.weekStart, start)));
  const none = { data: [], total: 0 };
  const evidence = row?.evidence ?? { counted: none, left_out: none };
  return { ...toWeek(start, row), ...evidence, not_counted: notCounted(evidence) };
}

/** For a builder who hides their links. Any piece of evidence leads to their GitHub account. */
export function withheld(week: WeekEvidence): WeekEvidence {
  const { counted, left_out } = week;
  return {
    ...week,
    counted: { ...counted, data: [] },
    left_out: { ...left_out, data: [] },
    not_counted: [],
    is_withheld: true,
  };
}
