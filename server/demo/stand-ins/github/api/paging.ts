import type { ApiContext } from './gatekeeper.ts';

/** The page that was asked for. Sets the `Link` header, whose addresses start with `url`. */
export function pageOf<T>(c: ApiContext, url: string, items: T[]): T[] {
  const size = Math.min(100, Number(c.req.query('per_page')) || 30);
  const page = Number(c.req.query('page')) || 1;
  const last = Math.ceil(items.length / size);
  const links = Object.entries({
    ...(page > 1 && { prev: page - 1, first: 1 }),
    ...(page < last && { next: page + 1, last }),
  }).map(([rel, to]) => {
    const query = new URLSearchParams({ ...c.req.query(), page: String(to) });
    return `<${url}?${query}>; rel="${rel}"`;
  });
  if (links.length > 0) c.header('Link', links.join(', '));
  return items.slice((page - 1) * size, page * size);
}
