import { createPublicClient, type PublicClient } from 'viem';
import type { Connection } from '#server/platform/chain/connect.ts';
import { transportTo, watchEndpoints } from '#server/platform/chain/endpoints.ts';
import { describeError } from '#server/platform/redact.ts';
import { SettingsError } from '#server/platform/startup-error.ts';

export interface Node {
  /** Safe to show: a key would be in the rest of the address. */
  label: string;
  client: PublicClient;
  /** Undefined, with a `failure`, if it did not answer. */
  chainId?: number;
  failure?: string;
}

/** Asks each RPC address by itself: falling back would hide one that is wrong. */
export function probeNodes({ rpcUrls }: Pick<Connection, 'rpcUrls'>): Promise<Node[]> {
  const endpoints = rpcUrls.flatMap((url) => watchEndpoints([url]));
  return Promise.all(
    endpoints.map(async (endpoint, place) => {
      const transport = transportTo(endpoint);
      const client = createPublicClient({ transport, cacheTime: 0, ccipRead: false });
      const node = { label: `RPC ${place + 1} (${new URL(endpoint.origin).host})`, client };
      return client.getChainId().then(
        (chainId) => ({ ...node, chainId }),
        (error) => ({ ...node, failure: describeError(error) }),
      );
    }),
  );
}

/** Those that answer, which may be none. Refuses a list with a node of another chain in it. */
export async function requireRightChain(chain: Connection): Promise<Node[]> {
  const { chain_id } = chain.network;
  const answering = (await probeNodes(chain)).filter(({ chainId }) => chainId !== undefined);
  const wrong = answering
    .filter(({ chainId }) => chainId !== chain_id)
    .map(({ label, chainId }) => `${label} is on chain ${chainId}, but chain.id is ${chain_id}.`);
  if (wrong.length > 0) throw new SettingsError(wrong.join('\n'));
  return answering;
}
