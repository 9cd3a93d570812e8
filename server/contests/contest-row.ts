import type { Contest } from '../../domain/api/types.ts';
import { type Db, onlyRow } from '../db/database.ts';
import { contests } from './tables.ts';

export type ContestRow = typeof contests.$inferSelect;

export async function readContestRow(db: Db): Promise<ContestRow> {
  return onlyRow(await db.select().from(contests));
}

export function stageAt({ endedAt }: { endedAt: Date }, now: number): Contest['stage'] {
  return now >= endedAt.getTime() ? 'ended' : 'ongoing';
}
