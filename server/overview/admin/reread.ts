import type { Deed } from '#server/contest/audit/audit.ts';
import type { Db } from '#server/platform/db/database.ts';
import { putWeekBack, readWeekAgain } from '#server/scoring/build-index/read-afresh.ts';
import { lockEntry } from './entries.ts';
import { requirePerson } from './people.ts';
import { requireUnsettled } from './unsettled.ts';

type Whose = Parameters<typeof readWeekAgain>[1];

async function subjectOf(tx: Db, whose: Whose): Promise<{ name: string; subjectId: string }> {
  if ('projectId' in whose) {
    const { projectName, ownerId } = await lockEntry(tx, whose.projectId);
    return { name: projectName, subjectId: ownerId };
  }
  await requireUnsettled(tx);
  const { username, id } = await requirePerson(tx, whose.userId);
  return { name: `@${username}`, subjectId: id };
}

export async function reread(
  tx: Db,
  whose: Whose,
  { week_start, undo }: { week_start: string; undo?: boolean },
  now: number,
): Promise<Deed> {
  const { name, subjectId } = await subjectOf(tx, whose);
  await (undo ? putWeekBack : readWeekAgain)(tx, whose, Date.parse(week_start), now);
  const target = `${name}, the week of ${week_start}`;
  return { action: undo ? 'week.restore' : 'week.read', target, subjectId };
}
