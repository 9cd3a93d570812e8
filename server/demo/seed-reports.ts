import type { ReportCategory } from '#domain/contest/reports.ts';
import { HOUR } from '#domain/time.ts';
import { reports } from '#server/overview/reports/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { idIn } from './id-in.ts';
import type { Plan } from './plan.ts';

type Entry = readonly [
  'project' | 'person',
  name: string,
  by: string,
  ReportCategory,
  note: string,
];

// biome-ignore format: one invented report a line, oldest first
const REPORTS: readonly Entry[] = [
  ['project', 'slowpost-chess', 'arlop', 'cheating', 'Five of its backers signed up within ten minutes, and back nothing else.'],
  ['person', 'mihait', 'lucaf', 'cheating', 'Their repository looks like someone else’s, uploaded again.'],
  ['project', 'slowpost-chess', 'finna', 'cheating', 'The same few wallets call its contract on the same days.'],
];

export async function seedReports(
  tx: Db,
  plan: Plan,
  projects: Map<string, number>,
  now: number,
): Promise<void> {
  const people = new Map([...plan.builders, ...plan.scouts].map((p) => [p.username, p.id]));
  await tx.insert(reports).values(
    REPORTS.map(([kind, name, by, category, note], place) => ({
      kind,
      subject: String(kind === 'project' ? idIn(projects, name) : idIn(people, name)),
      reporterId: idIn(people, by),
      category,
      note,
      at: now - (REPORTS.length - place) * 7 * HOUR,
    })),
  );
}
