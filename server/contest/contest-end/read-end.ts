import { max } from 'drizzle-orm';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { readContestRow } from '../contests/contest-row.ts';
import { endMoves } from './tables.ts';

/** The end that the contest has, or had until it was ended early. */
export async function readEnd(db: Db): Promise<{ planned: Date; isEarly: boolean }> {
  const { endedAt } = await readContestRow(db);
  const { before } = onlyRow(await db.select({ before: max(endMoves.plannedEnd) }).from(endMoves));
  const isEarly = before !== null && before > endedAt;
  return { planned: isEarly ? before : endedAt, isEarly };
}
