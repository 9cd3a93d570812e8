import { type Chain, type Client, createClient, http, type Transport } from 'viem';
import type { Network } from '#domain/api/types.ts';

export type ChainClient = Client<Transport, Chain>;

const MAX_BATCH = 20;
const clients = new Map<number, ChainClient>();

export function chainOf(network: Network): Chain {
  const { chain_id: id, name, currency_symbol: symbol, explorer_url: explorer } = network;
  return {
    id,
    name,
    nativeCurrency: { name: symbol, symbol, decimals: 18 },
    rpcUrls: { default: { http: [`${location.origin}/api/json-rpc/${id}`] } },
    blockExplorers: explorer ? { default: { name, url: explorer } } : undefined,
  };
}

/** Talks to the chain through the server. Calls made in the same tick share one request. */
export function clientFor(network: Network): ChainClient {
  const client =
    clients.get(network.chain_id) ??
    createClient({
      chain: chainOf(network),
      transport: http(undefined, { batch: { batchSize: MAX_BATCH }, retryCount: 0 }),
      cacheTime: 0,
      ccipRead: false,
    });
  clients.set(network.chain_id, client);
  return client;
}
