import type { BoardName, BoardPeriod, LeaderboardRow } from '#domain/api/types.ts';
import { readAll, toPage } from '#src/store/cache/list-sources.ts';
import type { ListSource } from '#src/store/cache/lists.ts';

const PAGE_SIZE = 50;

export function boardList(board: BoardName, period: BoardPeriod): ListSource<LeaderboardRow> {
  const key = `leaderboard ${board} ${period}`;
  return {
    key,
    pageSize: PAGE_SIZE,
    async fetchPage(api, cursor) {
      const reply = await api.call('GET /api/leaderboards/{board}', {
        params: { board },
        query: { period, page_size: PAGE_SIZE, cursor },
      });
      return toPage(reply, (value) => [{ kind: 'placing', id: `${key} ${value.address}`, value }]);
    },
    readRows: (store, ids) => readAll(store, 'placing', ids),
  };
}
