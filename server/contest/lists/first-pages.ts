import { sql } from 'drizzle-orm';
import { PAGE_SIZE } from '#domain/limits.ts';
import { onlyRow } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import type { PageQuery } from '#server/platform/http/paging.ts';
import type { Services } from '#server/platform/services.ts';
import { stageAt } from '../contests/contest-row.ts';
import { contests } from '../contests/tables.ts';

/** More than a list has sorts and tracks. */
const MAX_KEPT = 100;

interface Call {
  params: unknown;
  query: PageQuery & { search?: string };
  viewer: Viewer | undefined;
}

function isShared({ query, viewer }: Call): boolean {
  const { cursor, search, page_size, page = query.current_page ?? 1 } = query;
  return !viewer && !cursor && !search && page === 1 && page_size === PAGE_SIZE;
}

/**
 * Lets visitors share the first pages of one route, for as long as reading again would give the same.
 *
 * 1. Every request asks for the database's snapshot, which any write changes when it commits,
 *    whichever replica made it. So a shared page is never stale, and no writer has to announce itself.
 * 2. A page may depend on the time only through the contest's stage.
 */
export function shareFirstPages<Reply>({
  db,
  clock,
}: Services): (call: Call, read: () => Promise<Reply>) => Promise<Reply> {
  const moment = db
    .select({ snapshot: sql<string>`pg_current_snapshot()::text`, endedAt: contests.endedAt })
    .from(contests);
  let kept = { stamp: '', pages: new Map<string, Promise<Reply>>() };

  return async (call, read) => {
    if (!isShared(call)) return read();
    const now = onlyRow(await moment.execute());
    const stamp = `${now.snapshot} ${stageAt(now, clock.now())}`;
    if (stamp !== kept.stamp || kept.pages.size > MAX_KEPT) kept = { stamp, pages: new Map() };

    const { pages } = kept;
    const key = JSON.stringify([call.params, call.query]);
    const page =
      pages.get(key) ??
      read().catch((error) => {
        pages.delete(key);
        throw error;
      });
    pages.set(key, page);
    return page;
  };
}
