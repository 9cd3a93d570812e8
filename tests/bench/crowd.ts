import { setTimeout as rest } from 'node:timers/promises';
import { encodeFunctionData } from 'viem';
import { getterAbi } from '#domain/abi/getter.ts';
import { stakingAbi } from '#domain/abi/staking.ts';
import { BP } from '#domain/points/staking.ts';
import { MINUTE, SECOND } from '#domain/time.ts';
import { client } from '#tests/server/support/client.ts';
import { LOGIN, newAccount, signedLogin } from '#tests/server/support/users.ts';

/** The address that `init` gives the page. */
const PAGE = 'http://localhost:4173';

export async function arrive(url: string) {
  const account = newAccount();
  const reply = await client(url).post(LOGIN, await signedLogin(PAGE, account, {}, client(url)));
  const { token } = reply.body;
  return { ...client(url, token), account, token, isIn: reply.status === 200 };
}

export type Person = Awaited<ReturnType<typeof arrive>>;

async function rpc(person: Person, ...calls: [string, ...unknown[]][]) {
  const batch = calls.map(([method, ...params]) => ({ method, params }));
  const { body } = await person.post('/api/json-rpc/31337', batch);
  if (!Array.isArray(body) || body.some(({ error }) => error))
    throw new Error(JSON.stringify(body));
  return body.map(({ result }) => result);
}

/** Makes the calls of an open page, on its timer and on the server's news. */
export async function keepTab(
  person: Person,
  { contest, pools, tabs, signal, fail, onNews = () => {} },
  place: number,
) {
  const [builders, projects] = [contest.getter_contract, contest.project_getter_contract];
  const view = ({ address: to }, functionName, ...args): [string, ...unknown[]] => [
    'eth_call',
    { to, data: encodeFunctionData({ abi: getterAbi, functionName, args }) },
    'latest',
  ];
  const { address } = person.account;
  const own = [
    view(builders, 'getUserStakeStats', address),
    view(builders, 'getUserRewardStats', address),
    view(builders, 'getUserPositions', address),
    view(projects, 'getUserPositions', address),
  ];
  const market = [
    view(builders, 'getEmission'),
    view(builders, 'getTotalStakingAmount'),
    view(projects, 'getTotalStakingAmount'),
    view(builders, 'getEmission'),
    view(builders, 'getTotalStakedAmount', pools.slice(place % 90, (place % 90) + 10)),
  ];
  const read = (calls) => void rpc(person, ...calls).catch(fail);
  const headers = { Authorization: `Bearer ${person.token}` };
  const { body } = await fetch(`${person.url}/api/live?scope=own`, {
    headers,
    signal: AbortSignal.any([signal]),
  });
  async function listen() {
    for await (const text of body.pipeThrough(new TextDecoderStream())) {
      if (text.includes('event: ')) onNews(person);
      if (text.includes('event: wallet')) read([...own, ...market]);
      else if (text.includes('event: ')) read(market);
    }
  }
  async function tick() {
    await rest((place / tabs) * MINUTE, null, { signal });
    for (; ; await rest(MINUTE, null, { signal })) read(own);
  }
  void Promise.allSettled([listen(), tick()]);
}

/** As the page prepares, sends and follows one. */
export async function stake(person: Person, to, target) {
  const from = person.account.address;
  const data = encodeFunctionData({
    abi: stakingAbi,
    functionName: 'stake',
    args: [0, target, BP],
  });
  const [gas, gasPrice, , nonce] = await rpc(
    person,
    ['eth_estimateGas', { from, to, data }],
    ['eth_gasPrice'],
    ['eth_getBalance', from, 'latest'],
    ['eth_getTransactionCount', from, 'pending'],
    ['eth_blockNumber'],
  );
  const terms = { gas: BigInt(gas) + 100_000n, gasPrice: BigInt(gasPrice), nonce: Number(nonce) };
  const signed = await person.account.signTransaction({ to, data, chainId: 31337, ...terms });
  const [hash] = await rpc(person, ['eth_sendRawTransaction', signed]);
  while (!(await rpc(person, ['eth_getTransactionReceipt', hash]))[0]) await rest(SECOND);
}
