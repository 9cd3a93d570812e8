import { asc, desc, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { z } from 'zod';
import { refuseField } from './api-error.ts';

export interface PageQuery {
  page?: number;
  current_page?: number;
  page_size: number;
  cursor?: string;
}

export interface Page<Row> {
  data: Row[];
  total: number;
  current_page: number;
  num_pages: number;
  next_cursor: string | null;
}

/** A total order over whole numbers: by `key`, then by `tie`, both in one direction. */
export interface Order {
  /** Written into cursors, so that a cursor is refused under any other order. */
  name: string;
  key: PgColumn;
  tie: PgColumn;
  descending: boolean;
}

/** The parts of a query that select one page. Its rows must include `position`. */
export interface Slice {
  position: SQL<string>;
  after: SQL | undefined;
  orderBy: SQL[];
  limit: number;
  offset: number;
}

const cursorShape = z.tuple([
  z.string(),
  z.int().min(1).max(1e9),
  z.string().regex(/^\d{1,78}:\d{1,18}$/),
]);

/** Reads a page by its number, or by a cursor that stays true while rows come and go. */
export async function readPage<Row extends { position: string }>(
  query: PageQuery,
  order: Order,
  source: { rows(slice: Slice): Promise<Row[]>; total(): Promise<number> },
): Promise<Page<Row>> {
  const size = query.page_size;
  const cursor = query.cursor === undefined ? undefined : readCursor(query.cursor, order);
  const number = cursor?.page ?? query.page ?? query.current_page ?? 1;
  const direction = order.descending ? desc : asc;

  const rows = await source.rows({
    position: sql<string>`${order.key}::text || ':' || ${order.tie}::text`,
    after: cursor?.after,
    orderBy: [direction(order.key), direction(order.tie)],
    limit: size + 1,
    offset: cursor ? 0 : (number - 1) * size,
  });
  const total = await source.total();
  const last = rows.length > size ? rows[size - 1] : undefined;
  return {
    data: rows.slice(0, size),
    total,
    current_page: number,
    num_pages: Math.ceil(total / size),
    next_cursor: last ? encode([order.name, number + 1, last.position]) : null,
  };
}

/** For a list whose rows are numbered. Its cursor is only a page's number. `to` is left out. */
export function numberedPage(
  query: PageQuery,
  name: string,
  total: number,
): Omit<Page<never>, 'data'> & { from: number; to: number } {
  const size = query.page_size;
  const cursor = query.cursor === undefined ? undefined : decodeFor(name, query.cursor);
  const number = cursor?.page ?? query.page ?? query.current_page ?? 1;
  const pages = Math.ceil(total / size);
  return {
    from: Math.min(total, (number - 1) * size),
    to: Math.min(total, number * size),
    total,
    current_page: number,
    num_pages: pages,
    next_cursor: number < pages ? encode([name, number + 1, '0:0']) : null,
  };
}

/** For a short list that is worked out whole. */
export function pageOfList<Row>(query: PageQuery, name: string, rows: Row[]): Page<Row> {
  const { from, to, ...page } = numberedPage(query, name, rows.length);
  return { data: rows.slice(from, to), ...page };
}

function readCursor(cursor: string, order: Order): { page: number; after: SQL } {
  const { page, position } = decodeFor(order.name, cursor);
  const [key, tie] = position.split(':');
  // The casts are wide enough for anything that the cursor's shape lets through.
  const isNumeric = order.key.getSQLType().startsWith('numeric');
  if (!isNumeric && String(key).length > 18) throw refuseField('cursor', 'cursor_out_of_range');
  const keyType = sql.raw(isNumeric ? 'numeric' : 'bigint');
  const beyond = sql.raw(order.descending ? '<' : '>');
  const after = sql`(${order.key}, ${order.tie}) ${beyond} (${key}::${keyType}, ${tie}::bigint)`;
  return { page, after };
}

function encode(cursor: z.output<typeof cursorShape>): string {
  return Buffer.from(JSON.stringify(cursor)).toString('base64url');
}

function decodeFor(list: string, cursor: string): { page: number; position: string } {
  const [name, page, position] = decode(cursor) ?? [];
  if (name !== list || !page || !position) {
    throw refuseField('cursor', 'bad_cursor');
  }
  return { page, position };
}

function decode(cursor: string): z.output<typeof cursorShape> | undefined {
  try {
    return cursorShape.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    return undefined;
  }
}
