// The page's own sending and following, through the real server, behind a line that can misbehave.
import { numberToHex, parseEther, parseTransaction } from 'viem';
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { BP } from '#domain/points/staking.ts';
import { failureOf } from '#domain/points/transaction.ts';
import { MINUTE, SECOND } from '#domain/time.ts';
import { systemClock } from '#server/platform/clock.ts';
import { listen } from '#server/platform/http/listen.ts';
import { chooseNonce } from '#src/actions/contest/transaction/choose-nonce.ts';
import { follow } from '#src/actions/contest/transaction/follow.ts';
import { createApi } from '#src/api/client.ts';
import { prepare } from '#src/chain/prepare.ts';
import { connectInjected, practiceWallet } from '#src/chain/wallets.ts';
import { followedTransactions, recordSending } from '#src/store/log/transactions.ts';
import { newStore } from '#tests/page/support/store.ts';
import { serverUrl } from '#tests/server/support/server.ts';
import { signIn } from '#tests/server/support/users.ts';
import { fund, untilIndexed, walletOf } from '#tests/server/support/wallet.ts';

type Answer = { result: unknown } | { error: object } | Response;
type Fault = (forward: () => Promise<Answer>, params: unknown[]) => Answer | Promise<Answer>;

const url = serverUrl();
let faults: Record<string, Fault> = {};
let asked: string[] = [];
let line: Awaited<ReturnType<typeof listen>>;

beforeAll(async () => {
  line = await listen('127.0.0.1', 0, systemClock);
  line.answerWith(async (request) => {
    const answers = await Promise.all([await request.json()].flat().map(answer));
    return answers.find((one) => one instanceof Response) ?? Response.json(answers);
  });
  vi.stubGlobal('location', { origin: `http://127.0.0.1:${line.port}` });
});
afterAll(async () => {
  vi.unstubAllGlobals();
  await line.close(0);
});
beforeEach(() => {
  faults = {};
});

async function ask(call: object) {
  const body = JSON.stringify(call);
  return (await fetch(`${url}/api/json-rpc/31337`, { method: 'POST', body })).json();
}

async function answer(call) {
  asked.push(call.method);
  const forward = () => ask(call);
  const reply = await (faults[call.method]?.(forward, call.params) ?? forward());
  return reply instanceof Response ? reply : { ...reply, id: call.id, jsonrpc: '2.0' };
}

const refusal = (message: string, code = -32000) => ({ error: { code, message } });
const nothing = () => ({ result: null });
const failed = (reason: string) => ({ status: 'failed', failure: { reason } });
const confirmed = expect.objectContaining({ status: 'confirmed', amount: BP });

async function newScout() {
  const key = generatePrivateKey();
  const user = await signIn(url, privateKeyToAccount(key));
  await fund(user);
  const [contest, chain] = [await user.read('/api/contests/current'), await walletOf(user)];
  const target = (await user.profile('niaf')).address;
  const { network } = contest.stake_contract;
  const headers = { Authorization: `Bearer ${user.token}` };
  const api = createApi({ origin: url, fetch: (to, init) => fetch(to, { ...init, headers }) });
  let now = Date.now();
  const store = newStore(user.id, () => now);
  const before = await chain.points();
  const scout = {
    chain,
    target,
    wallet: practiceWallet(key, network),
    history: api as typeof api | null,
    async useBrowserWallet(send: (request) => Promise<unknown>) {
      const request = async ({ method, params }) =>
        ({ eth_requestAccounts: [user.address], eth_chainId: '0x7a69' })[method] ?? send(params[0]);
      scout.wallet = await connectInjected({ request }, network);
    },
    /** Resolves to what stopped it, if anything. */
    stake: (amount = BP) =>
      prepare(
        contest,
        scout.wallet,
        { type: 'stake', kind: 0, target, amount, name: 'Nia' },
        (counted) => chooseNonce(store, scout.wallet, counted),
      )
        .then(({ transaction, send }) => recordSending(store, transaction, send))
        .then(() => null, failureOf),
    /** What the watcher has to tell at its turn this much later. */
    async after(time: number) {
      now += time;
      const news: unknown[] = [];
      for (const row of await followedTransactions(store)) {
        news.push(await follow(contest, scout.history, store, row));
      }
      return news.filter(Boolean);
    },
    /** Waits until the wallet has this many transactions mined and indexed. */
    async untilMined(count: number) {
      const { address } = user;
      await expect
        .poll(() => chain.client.getTransactionCount({ address }), { timeout: 20_000 })
        .toBe(count);
      await untilIndexed(user, { blockNumber: await chain.client.getBlockNumber() });
    },
    followed: () => followedTransactions(store),
    staked: async () => before - (await chain.points()),
  };
  return scout;
}

/** A node that acknowledges a transaction and keeps it to itself, until the result is called. */
function holdBack() {
  const held: (() => Promise<Answer>)[] = [];
  faults.eth_sendRawTransaction = (forward) => {
    held.push(forward);
    delete faults.eth_sendRawTransaction;
    return new Response('', { status: 504 });
  };
  return () => held[0]();
}

describe('a practice wallet', () => {
  it.each([
    ['a gateway’s timeout', () => new Response('', { status: 504 })],
    ['HTTP 429', () => new Response('', { status: 429 })],
    ['-32005', () => refusal('limit exceeded', -32005)],
    ['already known', () => refusal('already known')],
    ['nonce too low', () => refusal('nonce too low')],
  ])('follows a send that was taken, and answered with %s', async (_name, reply) => {
    const scout = await newScout();
    faults.eth_sendRawTransaction = (forward) => forward().then(reply);
    asked = [];
    expect(await scout.stake()).toBeNull();
    await scout.untilMined(1);
    expect(await scout.after(SECOND)).toEqual([confirmed]);
    expect(asked.filter((method) => method === 'eth_sendRawTransaction')).toHaveLength(1);
  });

  it('asks only for the receipt at first, then seldom, and tells of a late landing', async () => {
    const scout = await newScout();
    const release = holdBack();
    await scout.stake();
    expect(await scout.stake()).toEqual({ reason: 'earlierPending' });
    asked = [];
    for (let second = 1; second < 5; second++) expect(await scout.after(SECOND)).toEqual([]);
    expect(asked).toEqual(Array(4).fill('eth_getTransactionReceipt'));
    const told: unknown[] = [];
    for (let second = 5; second < 600; second++) told.push(...(await scout.after(SECOND)));
    expect(told).toEqual([failed('lost')]);
    expect(asked.length).toBeLessThan(45);

    await release();
    await scout.untilMined(1);
    expect(await scout.after(5 * MINUTE)).toEqual([confirmed]);
    expect(await scout.followed()).toEqual([]);
  });

  it.each([
    ['first', [confirmed, failed('superseded')]],
    ['second', [confirmed]],
  ])('stakes once, and says so, if the %s try lands', async (winner, told) => {
    const scout = await newScout();
    const release = holdBack();
    await scout.stake();
    expect(await scout.after(MINUTE)).toEqual([failed('lost')]);
    if (winner === 'first') await release().then(() => scout.untilMined(1));
    // Another fee gives the second try a hash of its own.
    faults.eth_gasPrice = async (forward) => ({
      result: numberToHex(BigInt((await forward()).result) + 1n),
    });
    expect(await scout.stake()).toBeNull();
    await scout.untilMined(1);
    await release();
    expect(await scout.after(MINUTE)).toEqual(told);
    expect([await scout.staked(), await scout.followed()]).toEqual([BP, []]);
  });

  it('does not take a counted nonce without a receipt for a cancellation', async () => {
    const scout = await newScout();
    faults = { eth_getTransactionReceipt: nothing, eth_getTransactionByHash: nothing };
    await scout.stake();
    await scout.untilMined(1);
    expect(await scout.after(10 * SECOND)).toEqual([]);
    scout.history = null;
    expect(await scout.after(10 * SECOND)).toEqual([]);
    faults = {};
    expect(await scout.after(10 * SECOND)).toEqual([confirmed]);
  });

  it('takes the next nonce after a receipt, though a node does not count it yet', async () => {
    const scout = await newScout();
    faults.eth_getTransactionCount = () => ({ result: '0x0' });
    for (const count of [1, 2]) {
      await scout.stake();
      await scout.untilMined(count);
      expect(await scout.after(SECOND)).toEqual([confirmed]);
    }
  });

  it('is sure of a failure once the history covers another use of its nonce', async () => {
    const scout = await newScout();
    holdBack();
    await scout.stake();
    await scout.chain.stake(scout.target, 2n * BP);
    await scout.untilMined(1);
    expect(await scout.after(10 * SECOND)).toEqual([failed('superseded')]);
  });

  it('stops waiting while no node answers', async () => {
    const scout = await newScout();
    faults.eth_getTransactionReceipt = () => refusal('limit exceeded', -32005);
    await scout.stake();
    expect(await scout.after(MINUTE)).toEqual([failed('lost')]);
  });

  it.each([
    [3n, null, 3],
    [100n, { reason: 'feeTooLow' }, 5],
  ])('meets a least fee of %i times the quoted one with %j', async (times, failure, sends) => {
    const scout = await newScout();
    const quoted =
      parseEther('1', 'gwei') / 5n + (await scout.chain.client.getBlock()).baseFeePerGas;
    faults.eth_gasPrice = () => ({ result: numberToHex(quoted) });
    faults.eth_sendRawTransaction = (forward, [signed]) =>
      parseTransaction(signed).gasPrice < times * quoted
        ? refusal('transaction gas price below minimum')
        : forward();
    asked = [];
    expect(await scout.stake()).toEqual(failure);
    expect(asked.filter((method) => method === 'eth_sendRawTransaction')).toHaveLength(sends);
    await scout.untilMined(failure ? 0 : 1);
  });

  it.each([() => new Response('', { status: 429 }), () => refusal('limit exceeded', -32005)])(
    'calls the chain busy if a check is refused (case %#)',
    async (reply) => {
      const scout = await newScout();
      faults.eth_estimateGas = reply;
      expect(await scout.stake()).toEqual({ reason: 'chainBusy' });
    },
  );
});

describe('a browser wallet', () => {
  it('is not said to have cancelled on the strength of a guessed nonce', async () => {
    const scout = await newScout();
    await scout.chain.stake(scout.target, 2n * BP);
    await scout.useBrowserWallet(async () => `0x${'12'.repeat(32)}`);
    faults.eth_getTransactionCount = () => ({ result: '0x0' });
    await scout.stake();
    faults = {};
    await scout.untilMined(1);
    expect(await scout.after(MINUTE)).toEqual([]);
    expect(await scout.after(MINUTE)).toEqual([failed('dropped')]);
  });

  it('is followed when its own node took the send and then timed out', async () => {
    const scout = await newScout();
    await scout.useBrowserWallet(async ({ to, data, gas }) => {
      await scout.chain.client.sendTransaction({ to, data, gas: BigInt(gas) });
      throw { code: -32603, message: 'Request timed out' };
    });
    expect(await scout.stake()).toEqual({ reason: 'dropped' });
    await scout.untilMined(1);
    expect(await scout.after(SECOND)).toEqual([confirmed]);
  });
});
