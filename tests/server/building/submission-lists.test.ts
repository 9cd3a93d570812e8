import { expect, it } from 'vitest';
import type { Project } from '#domain/api/types.ts';
import { SUBMISSION_ORDERS } from '#domain/building/submission-order.ts';
import { searchSubmissions } from '#domain/building/submission-search.ts';
import { client } from '../support/client.ts';
import { useOwnDemo } from '../support/own-demo.ts';

const demo = useOwnDemo();
const read = (path: string) => client(demo.url).read(path);

it.each(SUBMISSION_ORDERS)(
  'lists submissions by %s as a saved list does, by cursor and by page',
  async (order) => {
    const saved: Project[] = (await read('/api/projects?page_size=100')).data;
    const idsOf = (rows: Project[]) => rows.map(({ id }) => id);
    const list = (more: string) => read(`/api/submissions?order_by=${order}&${more}`);
    const first = await list('page_size=13');
    const second = await list(`page_size=13&cursor=${first.next_cursor}`);
    expect(await list('page_size=13&current_page=2')).toEqual(second);
    const all = searchSubmissions(saved, { order, search: '', trackId: undefined });
    expect([idsOf([...first.data, ...second.data]), all.length]).toEqual([idsOf(all), 24]);

    const queries: [search: string, trackId: number | undefined, found: number][] = [
      ['', 3, 5],
      ['ＷＡＬＬＥＴＳ', undefined, 2],
      ['wallets  friends', 4, 1],
      ['零知识', undefined, 1],
      [String(saved[0]?.wallet?.address), undefined, 1],
      ['%', undefined, 0],
    ];
    for (const [search, trackId, found] of queries) {
      const { data } = await list(`search=${encodeURIComponent(search)}&track_id=${trackId ?? ''}`);
      const offline = searchSubmissions(saved, { order, search, trackId });
      expect([idsOf(data), data.length], search).toEqual([idsOf(offline), found]);
    }
  },
);

it('picks different projects at random, all of which can be staked on', async () => {
  const picks = await Promise.all([1, 2, 3].map(() => read('/api/submissions/random?limit=5')));
  const picked: Project[] = picks.flatMap(({ data }) => data);
  expect(picked.map(({ stakable }) => stakable)).toEqual(Array(15).fill(true));
  expect(new Set(picked.map(({ id }) => id)).size).toBeGreaterThan(5);
});
