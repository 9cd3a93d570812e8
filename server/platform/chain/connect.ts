import {
  type Account,
  type Address,
  createPublicClient,
  createWalletClient,
  defineChain,
  fallback,
  type PublicClient,
  shouldThrow,
  type Transport,
  type Chain as ViemChain,
  type WalletClient,
} from 'viem';
import type { Network } from '#domain/api/types.ts';
import { HOUR } from '#domain/time.ts';
import type { Header } from './blocks.ts';
import { type RpcEndpoint, transportTo, watchEndpoints } from './endpoints.ts';
import { feeRefusalIn } from './fees.ts';
import { createGauge, type Gauge } from './gauge.ts';
import type { Outgoing } from './operator.ts';
import { NoOperatorError } from './outage.ts';

type Operator = WalletClient<Transport, ViemChain, Account>;

export interface ChainSettings {
  network: Network;
  /** Tried in order. */
  rpcUrls: readonly string[];
  /** How often to look for a new block, in milliseconds. */
  pollInterval: number;
  /** The calls that an endpoint allows in five minutes. Infinity for a node of our own. */
  quota: number;
}

export interface Connection extends ChainSettings {
  endpoints: readonly RpcEndpoint[];
  client: PublicClient<Transport, ViemChain>;
  /** Missing while the server runs without the key. Take it with `operatorOf`. */
  operator: Operator | undefined;
  /** The operator's calls that wait for the next round. */
  outgoing: Outgoing[];
  /** How long one answer serves everyone who asks the same. 0 on a node of our own. */
  sharedFor: number;
  /** The newest block that is known to exist. */
  head: Gauge<number>;
  /** Its floor is the least that the node was found to accept. */
  gasPrice: Gauge<bigint>;
  /** Those read lately, by hash. */
  headers: Map<string, Header>;
}

export interface Deployment {
  points: Address;
  attestation: Address;
  staking: Address;
  builderGetter: Address;
  projectGetter: Address;
  /** No event of these contracts is older. */
  firstBlock: number;
}

export interface Chain extends Connection {
  deployment: Deployment;
}

export function connect(settings: ChainSettings, operator: Account | undefined): Connection {
  const { network, rpcUrls, pollInterval, quota } = settings;
  const chain = defineChain({
    id: network.chain_id,
    name: network.name,
    nativeCurrency: {
      name: network.currency_symbol,
      symbol: network.currency_symbol,
      decimals: 18,
    },
    rpcUrls: { default: { http: rpcUrls } },
  });
  const endpoints = watchEndpoints(rpcUrls, quota);
  // The indexer and the jobs retry by themselves. A contract may not make the server fetch a URL.
  const transport = fallback(endpoints.map(transportTo), {
    retryCount: 0,
    shouldThrow: (error) => shouldThrow(error) || feeRefusalIn(error) !== undefined,
  });
  const shared = {
    chain,
    transport,
    cacheTime: 0,
    pollingInterval: pollInterval / 5,
    ccipRead: false as const,
  };
  const client = createPublicClient(shared);
  const sharedFor = quota === Infinity ? 0 : pollInterval / 2;
  const readHead = async (): Promise<number> => Number(await client.getBlockNumber());
  return {
    ...settings,
    endpoints,
    client,
    operator: operator && createWalletClient({ ...shared, account: operator }),
    outgoing: [],
    sharedFor,
    head: createGauge(readHead, { sharedFor, heldFor: 10 * sharedFor }),
    gasPrice: createGauge(client.getGasPrice, { sharedFor: 5 * sharedFor, heldFor: HOUR }),
    headers: new Map(),
  };
}

export function operatorOf({ operator }: Connection): Operator {
  if (!operator) throw new NoOperatorError();
  return operator;
}
