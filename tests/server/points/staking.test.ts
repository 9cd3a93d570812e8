import { expect, it } from 'vitest';
import type { HistoryEntry, StakeRow } from '#domain/api/types.ts';
import { BP } from '#domain/points/staking.ts';
import { serverUrl } from '../support/server.ts';
import { signIn, signInAsSample } from '../support/users.ts';
import { fund, untilIndexed, walletOf } from '../support/wallet.ts';

const url = serverUrl();

it('follows a newcomer from the faucet through stakes to an unstake', async () => {
  const scout = await signIn(url);
  const wallet = await walletOf(scout);
  const status = () => scout.read('/api/onboarding/status?chain=bnb');
  expect(Object.values(await status())).toEqual(Array(7).fill(false));

  await fund(scout);
  expect(await wallet.points()).toBe(1000n * BP);
  expect(await status()).toMatchObject({ has_faucet: true, has_staked: false });

  const [nia, quill] = [await scout.profile('niaf'), await scout.profile('quill')];
  const odd = 600n * BP + 1n;
  await wallet.stake(nia.address, 100n * BP);
  await untilIndexed(scout, await wallet.stake(quill.address, odd));
  expect((await scout.read('/api/staking/devs?order_by=-staking_amount,id')).data).toMatchObject([
    { user_id: quill.id, staking_amount: String(odd), user_card: { username: 'quill' } },
    { address: nia.address, staking_amount: String(100n * BP) },
  ]);
  expect((await scout.profile('quill')).user_staking.total_staked).toBe(String(odd));

  const receipt = await wallet.unstake(quill.address, odd);
  await untilIndexed(scout, receipt);
  expect((await scout.read('/api/staking/devs')).total).toBe(1);
  expect((await scout.read(`${await scout.directoryPath()}?staked_only=true`)).total).toBe(1);
  expect(await status()).toMatchObject({ has_faucet: true, has_staked: true });

  const first = await scout.read('/api/staking/history?page_size=3');
  const rest = await scout.read(`/api/staking/history?page_size=3&cursor=${first.next_cursor}`);
  const history: HistoryEntry[] = [...first.data, ...rest.data];
  expect(history.map(({ type, amount, pool }) => [type, BigInt(amount), pool?.username])).toEqual([
    ['unstake', odd, 'quill'],
    ['stake', odd, 'quill'],
    ['stake', 100n * BP, 'niaf'],
    ['grant', 1000n * BP, undefined],
  ]);
  expect(history.map(({ source }) => source)).toEqual([null, null, null, 'faucet']);
  expect(history[0]?.tx_hash).toBe(receipt.transactionHash);
});

it("lists a builder's backers, largest first, adding up to their pool", async () => {
  const builder = await signInAsSample(url, 'builder');
  const rows: StakeRow[] = [];
  let cursor: string | null = '';
  while (cursor !== null) {
    const page = await builder.read(`/api/staking/backers?page_size=3&cursor=${cursor}`);
    rows.push(...page.data);
    cursor = page.next_cursor;
  }
  const amounts = rows.map((row) => BigInt(row.staking_amount));
  const { stakedOnMe } = await (await walletOf(builder)).getter.read.getUserStakeStats([
    builder.address,
  ]);
  expect(rows.length).toBeGreaterThan(3);
  expect(amounts).toEqual(amounts.toSorted((a, b) => Number(b - a)));
  expect(amounts.reduce((sum, amount) => sum + amount)).toBe(stakedOnMe);
  expect(rows.map((row) => row.user_card?.user_id)).toEqual(rows.map((row) => row.user_id));
});

it("lowers everyone's APR visibly with one faucet draw on a strong builder", async () => {
  const scout = await signIn(url);
  await fund(scout);
  const apr = async () => (await scout.profile('teolq')).user_staking.est_apy;
  const before = await apr();
  const target = await scout.profile('sanav');
  await untilIndexed(scout, await (await walletOf(scout)).stake(target.address, 1000n * BP));
  expect(before - (await apr())).toBeGreaterThan(0.5);
});
