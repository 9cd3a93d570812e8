import { beforeAll, describe, expect, it } from 'vitest';
import { getBuilders } from '#domain/api/builders.ts';
import type { BuilderPage } from '#domain/api/types.ts';
import { buildIndex, poolWeight } from '#domain/build-index.ts';
import { BUILDER_ORDERS } from '#domain/building/builder-order.ts';
import { searchBuilders } from '#domain/building/builder-search.ts';
import { aprPercent, BP } from '#domain/points/staking.ts';
import { client } from '../support/client.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { countQueries } from '../support/queries.ts';
import { signIn, signInAsSample } from '../support/users.ts';
import { walletOf } from '../support/wallet.ts';

const demo = useOwnDemo();
let path: string;
beforeAll(async () => {
  path = await client(demo.url).directoryPath();
});

function list(query: Record<string, string | number>, as = client(demo.url)): Promise<BuilderPage> {
  return as.read(`${path}?${new URLSearchParams(query as Record<string, string>)}`);
}
const names = (page: BuilderPage) => page.data.map((row) => row.user_card.username);
const staking = (page: BuilderPage) => page.data.flatMap((row) => row.user_card.user_staking ?? []);

describe('the directory', () => {
  it('starts with ten builders in the recommended order', async () => {
    const page = getBuilders.reply.parse(await list({ cursor: '', order_by: '' }));
    expect(page).toMatchObject({ total: 60, current_page: 1, num_pages: 6 });
    expect(page.data).toHaveLength(10);
    expect(names(page)).toEqual(names(await list({ order_by: '-user_state__active_score' })));
  });

  it.each(BUILDER_ORDERS)('pages %s alike by cursor and by number', async (order_by) => {
    const all = await list({ order_by, page_size: 100 });
    const walked: string[] = [];
    let cursor: string | null = '';
    for (let number = 1; cursor !== null; number++) {
      const page = await list({ order_by, page_size: 7, cursor });
      expect(page).toEqual(await list({ order_by, page_size: 7, page: number }));
      walked.push(...names(page));
      cursor = page.next_cursor;
    }
    expect(walked).toEqual(names(all));
    expect(new Set(walked).size).toBe(60);

    const keys = staking(all).map((pool) => {
      if (order_by.endsWith('est_apy')) return pool.est_apy;
      if (order_by.endsWith('rising'))
        return Math.round(
          (Math.max(...pool.weekly_scores.slice(-2)) - pool.building_progress) * 100,
        );
      if (order_by.endsWith('total_staking')) return Number(pool.total_staked);
      return Math.round((pool.building_progress + (pool.weekly_scores.at(-1) ?? 0)) * 50);
    });
    expect(keys).toEqual(keys.toSorted((a, b) => (order_by.startsWith('-') ? b - a : a - b)));
  });

  it('is empty past its last page', async () => {
    expect(await list({ current_page: 7 })).toMatchObject({
      data: [],
      total: 60,
      next_cursor: null,
    });
  });

  it('agrees with the chain on every stake, weight and APR', async () => {
    const { getter, totalStaked } = await walletOf(await signIn(demo.url));
    const page = await list({ page_size: 100 });
    const pools = staking(page).map((pool, place) => ({ ...pool, username: names(page)[place] }));
    const emission = await getter.read.getEmission();
    const totals = await getter.read.getTotalStakedAmount([pools.map(({ address }) => address)]);
    expect(pools.map((pool) => BigInt(pool.total_staked))).toEqual(totals);
    for (const pool of pools) {
      const history = `/api/profile/staking/users/${pool.username}/build-index/history`;
      const scores = [
        (await client(demo.url).read(history)).week_before.score,
        ...pool.weekly_scores,
      ];
      expect(pool.building_progress).toBe(buildIndex(scores.reverse()));
      expect(pool.weight).toBe(poolWeight(pool.building_progress));
      expect(pool.est_apy).toBe(aprPercent(emission, pool.weight));
    }
    const { statistics } = await client(demo.url).read('/api/contests/current');
    expect(BigInt(statistics.total_staked)).toBe(await totalStaked());
  });

  it('shows as many achievements as are asked for', async () => {
    const most = async (query = {}) =>
      Math.max(
        ...(await list({ page_size: 100, ...query })).data.map(
          (row) => row.user_card.display_achievements.length,
        ),
      );
    expect([await most(), await most({ achievement_count: 1 })]).toEqual([3, 1]);
  });

  it('takes as many queries for sixty builders as for one', async () => {
    const queriesFor = (page_size: number) =>
      countQueries(demo.services.db, () => list({ page_size }));
    expect([await queriesFor(1), await queriesFor(60)]).toEqual([6, 6]);
  });

  it('lists only those whom the viewer stakes on, when asked', async () => {
    const scout = await signInAsSample(demo.url, 'scout');
    const held = await (await walletOf(scout)).getter.read.getUserPositions([scout.address]);
    const page = await list({ staked_only: 'true' }, scout);
    expect(page.total).toBe(7);
    expect(
      staking(page)
        .map(({ address }) => address)
        .sort(),
    ).toEqual(held.map(({ target }) => target).sort());
    expect((await list({ staked_only: 'true' }, await signIn(demo.url))).total).toBe(0);
    expect((await client(demo.url).send('GET', `${path}?staked_only=true`)).status).toBe(401);
  });

  it('repeats nobody when a builder jumps ahead between two pages', async () => {
    const order_by = '-user_state__total_staking';
    const first = await list({ order_by, page_size: 45 });
    const [climber] = staking(await list({ order_by: 'user_state__total_staking' }));
    const wallet = await walletOf(await signInAsSample(demo.url, 'scout'));
    await wallet.stake(climber?.address ?? '0x', 1100n * BP);
    await demo.background.catchUp();

    const rest = await list({ order_by, page_size: 45, cursor: first.next_cursor ?? '' });
    expect(rest.data).toHaveLength(14);
    expect(new Set([...names(first), ...names(rest)]).size).toBe(59);
  });

  it('refuses a cursor that was made for another order', async () => {
    const { next_cursor } = await list({ order_by: 'user_state__est_apy' });
    const reply = await client(demo.url).send('GET', `${path}?cursor=${next_cursor}`);
    expect([reply.status, Object.keys(reply.body.fields)]).toEqual([400, ['cursor']]);
  });
});

describe('search', () => {
  it.each([
    ['MIRA OKONDE', ['miraok']],
    ['  okonde   mira ', ['miraok']],
    ['@miraok', ['miraok']],
    ['ＭＩＲＡ　Ｏｋｏｎｄｅ', ['miraok']],
    ['zoe angqvist', ['zoeang']],
    ['Zoe\u0308', ['zoeang']],
    ['lucja wisniarek', ['lucjaw']],
    ['soren mollegaard', ['sorenm']],
    ['strassner', ['maximiliana']],
    ['nguyen thao', ['thaovy']],
    ['ΝΙΚΟΣ', ['nikosal']],
    ["o'dwyer", ['cassod']],
    ['知遥', ['zhiyao']],
    ['ｵﾌﾗｲﾝ', ['minato']],
    ['서율', ['seoyul']],
    ['three friends', ['sanav']],
    ['%', ['ofeldt']],
    ['_', ['priyamvada_raghunathan_whitlocke']],
    ['m_ra', []],
    ['\\', []],
  ])('for %j finds %j', async (search, expected) => {
    const page = await list({ search });
    expect([names(page), page.total]).toEqual([expected, expected.length]);
  });

  it("finds a builder by their pool's whole address", async () => {
    const { address } = await client(demo.url).profile('teolq');
    expect(names(await list({ search: address }))).toEqual(['teolq']);
  });
});

describe('a saved directory', () => {
  it.each(BUILDER_ORDERS)('is searched and sorted as the server does by %s', async (order) => {
    const saved = (await list({ page_size: 100 })).data
      .map((row) => row.user_card)
      .sort((a, b) => a.user_id.localeCompare(b.user_id));
    const address = saved[0]?.user_staking?.address ?? '';
    const searches = ['', ' ', 'e', 'FOR  the', 'ÅNG', '@m', '知遥', 'ｵﾌﾗｲﾝ', '%', 'nobody-here'];
    for (const search of [...searches, address, `${address} zzz`, address.slice(0, 12)]) {
      const found = searchBuilders(saved, { order, search }).map(({ username }) => username);
      expect(found, search).toEqual(names(await list({ order_by: order, search, page_size: 100 })));
    }
  });
});
