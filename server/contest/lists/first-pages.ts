import { PAGE_SIZE } from '#domain/limits.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import type { PageQuery } from '#server/platform/http/paging.ts';
import type { Services } from '#server/platform/services.ts';
import { shareReads } from './share-reads.ts';

interface Call {
  params: unknown;
  query: PageQuery & { search?: string };
  viewer: Viewer | undefined;
}

function isShared({ query, viewer }: Call): boolean {
  const { cursor, search, page_size, page = query.current_page ?? 1 } = query;
  return !viewer && !cursor && !search && page === 1 && page_size === PAGE_SIZE;
}

/** Lets visitors share the first pages of one route. */
export function shareFirstPages<Reply>(
  services: Services,
): (call: Call, read: () => Promise<Reply>) => Promise<Reply> {
  const share = shareReads<Reply>(services);
  return (call, read) =>
    isShared(call) ? share(JSON.stringify([call.params, call.query]), read) : read();
}
