import { Contract, JsonRpcProvider, Wallet } from 'ethers';
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';
import { expect, it } from 'vitest';
import { BP } from '#domain/points/staking.ts';
import { ALLOWED_METHODS } from '#server/web/rpc/allowlist.ts';
import { client } from '../support/client.ts';
import { serverUrl } from '../support/server.ts';
import { signIn } from '../support/users.ts';
import { fund, walletOf } from '../support/wallet.ts';

const url = serverUrl();
const visitor = client(url);
const RPC = '/api/json-rpc/31337';
const call = (method: string, id: unknown = 1) => ({ jsonrpc: '2.0', id, method, params: [] });

it('lets ethers send a transaction and follow it', async () => {
  const key = generatePrivateKey();
  const user = await signIn(url, privateKeyToAccount(key));
  await fund(user);
  const { stake_contract } = await user.read('/api/contests/current');
  const provider = new JsonRpcProvider(url + RPC, undefined, { pollingInterval: 50 });
  const staking = new Contract(
    stake_contract.address,
    stake_contract.abi,
    new Wallet(key, provider),
  );

  const stake = staking.getFunction('stake');
  const args = [0, (await user.profile('bo')).address, 5n * BP];
  const sent = await stake(...args, { gasLimit: 2n * (await stake.estimateGas(...args)) });
  expect((await sent.wait()).status).toBe(1);
  expect((await provider.getTransaction(sent.hash))?.from).toBe(user.address);
  provider.destroy();
  expect(await (await walletOf(user)).points()).toBe(995n * BP);
});

it('passes revert data through, so that a client can name the reason', async () => {
  const user = await signIn(url);
  const { staking } = await walletOf(user);
  const stake = staking.simulate.stake([0, (await user.profile('bo')).address, BP]);
  await expect(stake).rejects.toMatchObject({
    cause: { data: { errorName: 'InsufficientBalance' } },
  });
});

it('answers a batch in order, under ids that repeat, and refuses only what it must', async () => {
  const { body } = await visitor.post(RPC, [
    call('eth_chainId', 'a'),
    call('eth_accounts', 7),
    call('net_version', 7),
  ]);
  expect(body).toMatchObject([
    { id: 'a', result: '0x7a69' },
    { id: 7, error: { code: -32601 } },
    { id: 7, result: '31337' },
  ]);
  expect((await visitor.post(RPC, [call('eth_chainId')])).body).toHaveLength(1);
});

it.each(['eth_sendTransaction', 'eth_sign', 'anvil_nodeInfo', 'evm_snapshot', 'debug_traceCall'])(
  'keeps %s from the node',
  async (method) => {
    expect((await visitor.post(RPC, call(method))).body).toEqual({
      jsonrpc: '2.0',
      id: 1,
      error: { code: -32601, message: `the method ${method} does not exist/is not available` },
    });
  },
);

it('allows only methods that the node has', async () => {
  const { body } = await visitor.post(
    RPC,
    [...ALLOWED_METHODS].map((method) => call(method, method)),
  );
  expect(body).toHaveLength(ALLOWED_METHODS.size);
  expect(
    body.filter((reply: { error?: { code: number } }) => reply.error?.code === -32601),
  ).toEqual([]);
});

it('keeps a null result, as for a transaction that is not mined', async () => {
  const params = [`0x${'00'.repeat(32)}`];
  const { body } = await visitor.post(RPC, { ...call('eth_getTransactionReceipt'), params });
  expect(body).toEqual({ jsonrpc: '2.0', id: 1, result: null });
});

it('reads the logs of 2,000 blocks at once and no more', async () => {
  const filters = [
    { fromBlock: 'earliest', toBlock: '0x1' },
    { fromBlock: '0x0' },
    {},
    { fromBlock: '0x1', toBlock: '0x7d0' },
    { fromBlock: '0x0', toBlock: '0x7d0' },
    { FROMBLOCK: 'earliest', toblock: '0xffffff' },
  ];
  const calls = filters.map((filter) => ({ ...call('eth_getLogs'), params: [filter] }));
  const { body } = await visitor.post(RPC, calls);
  const refusal = { code: -32602, message: 'the range must be at most 2000 blocks' };
  expect(body[1].result.length).toBeGreaterThan(0);
  for (const passed of body.slice(0, 4)) expect(passed.error).not.toEqual(refusal);
  for (const refused of body.slice(4)) expect(refused.error).toEqual(refusal);
});

it('takes 100 calls at once and no more', async () => {
  const batch = (size: number) => visitor.post(RPC, Array(size).fill(call('eth_chainId')));
  expect((await batch(100)).body).toHaveLength(100);
  const refused = await batch(101);
  expect([refused.status, refused.body.detail]).toEqual([
    400,
    [expect.stringContaining('a batch of 1 to 100 calls')],
  ]);
});

it.each([
  ['broken JSON', '{'],
  ['an empty batch', '[]'],
  ['a method that is no text', '{"method":5}'],
  ['a batch of numbers', '[1]'],
  ['endless nesting', `{"method":"eth_call","params":${'['.repeat(50_000)}${']'.repeat(50_000)}}`],
])('answers 400 to %s', async (_name, raw) => {
  expect((await visitor.send('POST', RPC, { raw })).status).toBe(400);
});

it('answers 404 for another chain', async () => {
  const reply = await visitor.post('/api/json-rpc/1', call('eth_chainId'));
  expect([reply.status, reply.body.detail]).toEqual([404, ['chainId must be 31337.']]);
});

it('is open to wallets on any origin, as the rest of the API is not', async () => {
  const Origin = 'chrome-extension://wallet';
  const asking = { Origin, 'Access-Control-Request-Headers': 'content-type' };
  const preflight = await visitor.send('OPTIONS', RPC, { headers: asking });
  expect(preflight.status).toBe(204);
  expect(preflight.headers.get('Access-Control-Allow-Headers')).toBe('content-type');

  const reply = await visitor.send('POST', RPC, { body: call('eth_chainId'), headers: { Origin } });
  expect([reply.body.result, reply.headers.get('Access-Control-Allow-Origin')]).toEqual([
    '0x7a69',
    '*',
  ]);
  const other = await visitor.send('GET', '/api/contests/current', { headers: { Origin } });
  expect(other.headers.get('Access-Control-Allow-Origin')).toBeNull();
});
