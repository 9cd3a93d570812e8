import { and, asc, desc, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { searchTerms } from '#domain/building/builder-search.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import type { Address, PoolKind } from '#domain/points/staking.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { prepared } from '#server/platform/db/prepared.ts';
import {
  type Order,
  type Page,
  type PageQuery,
  readPage,
  type Slice,
} from '#server/platform/http/paging.ts';
import { pools } from '#server/points/staking/tables.ts';
import { type ListName, readLengths } from './lengths.ts';
import type { builderListings, projectListings } from './tables.ts';

interface Listings {
  table: typeof builderListings | typeof projectListings;
  kind: PoolKind;
  order: Order;
  list: ListName;
  /** Selects the list's rows, unless it is the whole table. An index leads with it. */
  inList?: SQL;
  /** Any further condition. */
  narrowedTo?: SQL;
}

interface Found {
  rows: { id: number; position: string }[];
  /** Absent if it has yet to be counted. */
  total?: number;
}

/** How far along its order a search looks for a full page, before it sorts all that it finds. */
const LOOK_AHEAD = 1000;

/** One page of builders or projects, in two queries and those of `readRows`. */
export async function readListings<Row>(
  db: Db,
  query: PageQuery & { search?: string },
  listings: Listings,
  readRows: (ids: number[]) => Promise<Row[]>,
): Promise<Page<Row>> {
  const { table, inList, narrowedTo, order } = listings;
  const wanted = and(narrowedTo, matching(db, listings, query.search));
  let data: Row[] = [];
  let total = 0;
  const page = await readPage(query, order, {
    async rows(slice) {
      const found = await (wanted
        ? readMatches(db, listings, slice, wanted)
        : readAll(db, listings, slice));
      // A count is the slowest part of a search, so the rows are read meanwhile.
      [total, data] = await Promise.all([
        found.total ?? db.$count(table, and(inList, wanted)),
        readRows(found.rows.slice(0, query.page_size).map(({ id }) => id)),
      ]);
      return found.rows;
    },
    total: async () => total,
  });
  return { ...page, data };
}

async function readAll(
  db: Db,
  { table, order, list, inList }: Listings,
  { position, after, orderBy, limit, offset }: Slice,
): Promise<Found> {
  const total = (await readLengths(db, [list]))(list);
  // Past the middle, fewer rows are skipped by coming from the other end.
  const isFromEnd = offset > total / 2;
  const direction = order.descending === isFromEnd ? asc : desc;
  function select() {
    // With nothing but the index's columns, skipped rows are never fetched.
    const chosen = db
      .select({ tie: sql`${order.tie}`.as('tie') })
      .from(table)
      .where(and(inList, after))
      .orderBy(direction(order.key), direction(order.tie))
      .limit(isFromEnd ? Math.max(0, Math.min(limit, total - offset)) : limit)
      .offset(isFromEnd ? Math.max(0, total - offset - limit) : offset)
      .as('chosen');
    return db
      .select({ id: table.id, position })
      .from(chosen)
      .innerJoin(table, eq(order.tie, chosen.tie))
      .orderBy(...orderBy);
  }
  // A list's first page is read again after every write. A made-up track has none.
  const isFirstPage = !after && offset === 0 && limit === PAGE_SIZE + 1 && total > 0;
  const query = isFirstPage ? prepared(db, `${list} ${order.name}`, select) : select();
  return { rows: await query.execute(), total };
}

/**
 * Reads the table once, whatever is sought. A common word fills a page within a few rows of the
 * order's index, and is then only counted. A rare one would walk the whole index, so its few
 * matches are counted and sorted together.
 */
async function readMatches(
  db: Db,
  { table, order, inList }: Listings,
  { position, after, orderBy, limit, offset }: Slice,
  wanted: SQL,
): Promise<Found> {
  const direction = sql.raw(order.descending ? 'desc' : 'asc');
  const columns = sql`${table.id}, ${position} as position, ${order.key} as key, ${order.tie} as tie`;
  const pageOf = (candidates: SQL): SQL<Found['rows']> => sql`to_json(array(
    select json_build_object('id', id, 'position', position) from ${candidates} where is_wanted
    order by key ${direction}, tie ${direction} limit ${limit} offset ${offset}
  ))`;

  const ahead = sql`(
    select ${columns}, ${wanted} as is_wanted from ${table} where ${and(inList, after) ?? sql`true`}
    order by ${sql.join(orderBy, sql`, `)} limit ${LOOK_AHEAD}
  ) ahead`;
  const { rows } = onlyRow(await db.select({ rows: pageOf(ahead) }).from(sql`(select) one_row`));
  if (rows.length === limit) return { rows };

  const sorted = sql`(
    with matches as materialized (
      select ${columns}, ${after ?? sql`true`} as is_wanted from ${table} where ${and(inList, wanted)}
    )
    select ${pageOf(sql`matches`)} as page, (select count(*) from matches) as total
  ) sorted`;
  const fields = { rows: sql<Found['rows']>`page`, total: sql`total`.mapWith(Number) };
  return onlyRow(await db.select(fields).from(sorted));
}

/**
 * Every word must occur, with % and _ as plain text. `split_part` finds one sooner than `strpos`,
 * which also counts the characters before it.
 */
function matching(db: Db, { table, kind }: Listings, search = ''): SQL | undefined {
  const { words, addresses } = searchTerms(search);
  const poolAt = (address: string) =>
    db
      .select({ id: pools.id })
      .from(pools)
      .where(and(eq(pools.kind, kind), eq(pools.address, address as Address)));
  return and(
    ...words.map((word) => sql`split_part(${table.searchText}, ${word}, 1) <> ${table.searchText}`),
    ...addresses.map((address) => inArray(table.poolId, poolAt(address))),
  );
}
