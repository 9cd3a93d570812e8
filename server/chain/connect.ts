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
import type { Network } from '../../domain/api/types.ts';
import { type RpcEndpoint, transportTo, watchEndpoints } from './endpoints.ts';
import { isOutbid } from './fees.ts';
import { NoOperatorError } from './outage.ts';

type Operator = WalletClient<Transport, ViemChain, Account>;

export interface Connection {
  network: Network;
  /** Tried in order. */
  rpcUrls: readonly string[];
  endpoints: readonly RpcEndpoint[];
  /** How often to look for a new block, in milliseconds. */
  pollInterval: number;
  client: PublicClient<Transport, ViemChain>;
  /** Missing while the server runs without the key. Take it with `operatorOf`. */
  operator: Operator | undefined;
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

export function connect(
  settings: Pick<Connection, 'network' | 'rpcUrls' | 'pollInterval'>,
  operator: Account | undefined,
): Connection {
  const { network, rpcUrls, pollInterval } = settings;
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
  const endpoints = watchEndpoints(rpcUrls);
  // The indexer and the jobs retry by themselves. A contract may not make the server fetch a URL.
  const transport = fallback(endpoints.map(transportTo), {
    retryCount: 0,
    shouldThrow: (error) => shouldThrow(error) || isOutbid(error),
  });
  const shared = {
    chain,
    transport,
    cacheTime: 0,
    pollingInterval: pollInterval / 10,
    ccipRead: false as const,
  };
  return {
    ...settings,
    endpoints,
    client: createPublicClient(shared),
    operator: operator && createWalletClient({ ...shared, account: operator }),
  };
}

export function operatorOf({ operator }: Connection): Operator {
  if (!operator) throw new NoOperatorError();
  return operator;
}
