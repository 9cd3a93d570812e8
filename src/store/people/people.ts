import type { UserCard } from '#domain/api/types.ts';
import type { Api, Reply } from '#src/api/client.ts';
import { readAll, toPage } from '../cache/list-sources.ts';
import type { ListSource } from '../cache/lists.ts';
import { followEntity } from '../outbox/kinds/follow.ts';
import { type Shown, withFollows } from './follows.ts';

const PEOPLE_PER_PAGE = 20;

type Ask<Row> = (
  api: Api,
  paging: { page_size: number; cursor: string | undefined },
) => Promise<Reply<{ data: Row[]; next_cursor: string | null; total: number }>>;

/** Any list of people. Lists of one `kind` have rows of one shape, and share them in the cache. */
export function peopleList<Row extends UserCard>(
  kind: string,
  which: unknown[],
  ask: Ask<Row>,
): ListSource<Shown<Row>> {
  return {
    key: JSON.stringify([kind, ...which]),
    pageSize: PEOPLE_PER_PAGE,
    fetchPage: async (api, cursor) =>
      toPage(await ask(api, { page_size: PEOPLE_PER_PAGE, cursor }), (value) => [
        { kind: 'reply', id: `${kind}:${value.user_id}`, value },
        followEntity(value),
      ]),
    readRows: async (store, ids) =>
      withFollows(store, (await readAll(store, 'reply', ids)) as Row[]),
  };
}
