import { desc } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { MAX_PAGE_SIZE } from '#domain/limits.ts';
import { corrections, historyGaps } from '#server/platform/chain/tables.ts';
import type { Db } from '#server/platform/db/database.ts';

type History = Pick<
  ReplyOf<'GET /api/admin/health'>,
  'missing_history' | 'corrections' | 'latest_corrections'
>;

/** Where the mirror of the chain does not rest on the chain's own events. */
export async function readChainHistory(db: Db): Promise<History> {
  const gaps = await db.select().from(historyGaps).orderBy(desc(historyGaps.fromBlock));
  const latest = await db
    .select()
    .from(corrections)
    .orderBy(desc(corrections.id))
    .limit(MAX_PAGE_SIZE);
  return {
    missing_history: gaps.map(({ fromBlock, toBlock, since, until, mendedInBlock }) => ({
      from_block: fromBlock,
      to_block: toBlock,
      since: since?.toISOString() ?? null,
      until: until.toISOString(),
      is_recovered: mendedInBlock !== null,
    })),
    corrections: await db.$count(corrections),
    latest_corrections: latest.map(({ id, foundAt, note }) => ({
      id,
      found_at: foundAt.toISOString(),
      note,
    })),
  };
}
