import { type SQL, sql } from 'drizzle-orm';
import type { Finding } from '#domain/api/types.ts';
import { GAMING_RULES } from '#domain/scoring/gaming-rules.ts';
import { projects } from '#server/building/projects/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';

const { listed } = GAMING_RULES;

export interface Findings {
  data: Finding[];
  total: number;
}

export type Entrant = Finding['entrants'][number];
type Evidence = Finding['evidence']['data'][number];

/** Of a row of `projects` joined to its owner in `users`, or of a builder's row with no project. */
export const entrant = sql`jsonb_build_object(
  'kind', case when ${projects.id} is null then 'builder' else 'project' end,
  'name', coalesce(${projects.projectName}, ${users.username}),
  'title', coalesce(${projects.title}, ${users.nickname}),
  'is_banned', coalesce(${projects.banned}, ${users.isBanned}),
  'is_demo', ${users.isDemo}
)`;

/** The aggregates that `readFindings` needs, over rows that each have an `at` and a `who`. */
export const evidenceOf = (row: SQL): SQL => sql`
  count(*) as size,
  (array_agg(${row} order by at desc, who))[1:${listed.evidence}::int] as evidence`;

/** A row of evidence as the database gives it. `at` is in epoch milliseconds. */
export interface Trace extends Pick<Evidence, 'who' | 'username'> {
  at: number;
}

/**
 * Runs a query that gives a row for each finding, and words the largest. The database does all the
 * counting, so that what comes back is small however large the contest is.
 */
export async function readFindings<Row extends { evidence: Trace[] }>(
  db: Db,
  query: SQL,
  describe: (row: Row & { size: number }) => Omit<Finding, 'evidence'>,
  explain: (trace: Row['evidence'][number]) => Pick<Evidence, 'who' | 'note' | 'url'>,
): Promise<Findings> {
  const rows = await db
    .select({
      row: sql<Row & { size: number }>`to_jsonb(found)`,
      total: sql`count(*) over ()`.mapWith(Number),
    })
    .from(sql`(${query}) found`)
    .orderBy(sql`size desc, evidence`)
    .limit(listed.findings);
  const data = rows.map(({ row }) => {
    const traces = row.evidence.map((trace) => ({
      username: trace.username,
      at: new Date(trace.at).toISOString(),
      ...explain(trace),
    }));
    return { ...describe(row), evidence: { data: traces, total: row.size } };
  });
  return { data, total: rows[0]?.total ?? 0 };
}
