// The lists that screens ask the server for, and how their rows are cached.
import type { BuilderPage, HistoryEntry, StakeRow } from '#domain/api/types.ts';
import type { BuilderOrder } from '#domain/building/builder-order.ts';
import { ACHIEVEMENTS_SHOWN, PAGE_SIZE } from '#domain/limits.ts';
import type { Reply } from '#src/api/client.ts';
import type { Store } from '../database/database.ts';
import { followEntity } from '../outbox/kinds/follow.ts';
import { type Shown, withFollows } from '../people/follows.ts';
import { type Entities, type Entity, type Kind, readEntities } from './cache.ts';
import type { ListSource, Page } from './lists.ts';

export interface BuilderQuery {
  directory: string;
  order: BuilderOrder;
  search?: string;
  stakedOnly?: boolean;
  pageSize?: number;
}

interface ServerPage<Row> {
  data: Row[];
  next_cursor: string | null;
  total: number;
}

/** `entitiesOf` gives the row's own entity first, then any others that it carries. */
export function toPage<Row>(
  { data, viewer }: Reply<ServerPage<Row>>,
  entitiesOf: (row: Row) => [Entity, ...Entity[]],
): Page {
  const rows = data.data.map(entitiesOf);
  const ids = rows.map(([own]) => own.id);
  return { viewer, ids, entities: rows.flat(), nextCursor: data.next_cursor, total: data.total };
}

export async function readAll<K extends Kind>(
  store: Store,
  kind: K,
  ids: string[],
): Promise<NonNullable<Entities[K]>[]> {
  return (await readEntities(store, kind, ids)).flatMap((row) => row ?? []);
}

export function toBuilderPage(reply: Reply<BuilderPage>): Page {
  return toPage(reply, ({ user_card: card }) => [
    { kind: 'card', id: card.user_id, version: card.version, value: card },
    followEntity(card),
  ]);
}

export function builderList(query: BuilderQuery): ListSource<Shown> {
  const { directory, order, search = '', stakedOnly = false, pageSize = PAGE_SIZE } = query;
  return {
    key: JSON.stringify(['builders', directory, order, search, stakedOnly, pageSize]),
    pageSize,
    fetchPage: async (api, cursor, page_size) =>
      toBuilderPage(
        await api.call('GET /api/event/events-all/{uuid}/users/', {
          params: { uuid: directory },
          query: {
            page_size,
            achievement_count: ACHIEVEMENTS_SHOWN,
            order_by: order,
            search,
            staked_only: stakedOnly || undefined,
            cursor,
          },
        }),
      ),
    readRows: async (store, ids) => withFollows(store, await readAll(store, 'card', ids)),
  };
}

function stakeList(side: 'devs' | 'backers'): ListSource<StakeRow> {
  return {
    key: side,
    pageSize: PAGE_SIZE,
    async fetchPage(api, cursor) {
      const reply = await api.call(`GET /api/staking/${side}`, {
        query: { page_size: PAGE_SIZE, order_by: '-staking_amount,id', cursor },
      });
      return toPage(reply, (row) => [{ kind: 'stake', id: `${side}:${row.address}`, value: row }]);
    },
    readRows: (store, ids) => readAll(store, 'stake', ids),
  };
}

export const positionList = stakeList('devs');
export const backerList = stakeList('backers');

export const historyList: ListSource<HistoryEntry> = {
  key: 'history',
  pageSize: PAGE_SIZE,
  async fetchPage(api, cursor) {
    const reply = await api.call('GET /api/staking/history', {
      query: { page_size: PAGE_SIZE, cursor },
    });
    return toPage(reply, (row) => [{ kind: 'history', id: row.id, value: row }]);
  },
  readRows: (store, ids) => readAll(store, 'history', ids),
};

export const projectPositionList: ListSource<Entities['projectStake']> = {
  key: 'staked projects',
  pageSize: PAGE_SIZE,
  async fetchPage(api, cursor) {
    const reply = await api.call('GET /api/staking/projects', {
      query: { page_size: PAGE_SIZE, order_by: '-staking_amount,id', cursor },
    });
    return toPage(reply, (value) => [{ kind: 'projectStake', id: value.address, value }]);
  },
  readRows: (store, ids) => readAll(store, 'projectStake', ids),
};
