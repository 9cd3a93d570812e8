import { and, eq, not, sql } from 'drizzle-orm';
import type { HistoryEntry } from '#domain/api/types.ts';
import { POOL_KIND } from '#domain/points/staking.ts';
import { projects } from '#server/building/projects/tables.ts';
import { isWallet } from '#server/identity/passport/own-wallet.ts';
import { hasLeft } from '#server/people/profiles/find-user.ts';
import { users } from '#server/people/profiles/tables.ts';
import { readIndexedBlock } from '#server/platform/chain/checkpoints.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { type Page, type PageQuery, readPage } from '#server/platform/http/paging.ts';
import { readGrantSources } from './grant-sources.ts';
import { ledger } from './tables.ts';

const NEWEST_FIRST = { name: 'history', key: ledger.block, tie: ledger.logIndex, descending: true };

export async function readHistory(
  db: Db,
  query: PageQuery,
  viewer: Viewer,
): Promise<Page<HistoryEntry> & { indexed_block: number }> {
  // Read before the entries, so that they reach at least this far.
  const indexed_block = await readIndexedBlock(db);
  const mine = isWallet(ledger.account, viewer.address);
  const page = await readPage(query, NEWEST_FIRST, {
    rows: ({ position, after, orderBy, limit, offset }) =>
      db
        .select({
          entry: ledger,
          user_id: sql<string | null>`coalesce(${users.id}, ${projects.ownerId})`,
          username: users.username,
          nickname: users.nickname,
          project_name: projects.projectName,
          project_title: projects.title,
          position,
        })
        .from(ledger)
        .leftJoin(
          users,
          and(eq(ledger.kind, POOL_KIND.builder), eq(users.address, ledger.target), not(hasLeft)),
        )
        .leftJoin(
          projects,
          and(eq(ledger.kind, POOL_KIND.project), eq(projects.wallet, ledger.target)),
        )
        .where(and(mine, after))
        .orderBy(...orderBy)
        .limit(limit)
        .offset(offset),
    total: () => db.$count(ledger, mine),
  });

  const sources = await readGrantSources(
    db,
    page.data.map(({ entry }) => entry),
  );
  const data = page.data.map(
    ({ entry: { kind, target, ...entry }, position: _, ...names }, at) => ({
      id: `${entry.txHash}:${entry.logIndex}`,
      type: entry.type,
      amount: String(entry.amount),
      source: sources[at] ?? null,
      pool: kind === null || !target ? null : { kind, address: target, ...names },
      tx_hash: entry.txHash,
      block_number: entry.block,
      created_at: entry.minedAt.toISOString(),
    }),
  );
  return { ...page, data, indexed_block };
}
