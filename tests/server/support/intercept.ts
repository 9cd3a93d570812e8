import { createPublicClient } from 'viem';
import { transportTo } from '#server/platform/chain/endpoints.ts';
import type { Services } from '#server/platform/services.ts';

export type Intercept = (method: string, params: never[], ask: () => Promise<unknown>) => unknown;

/** The same services, with each call to the node passing through `intercept`. */
export function intercepted(services: Services, intercept: Intercept): Services {
  const { chain } = services;
  const endpoint = {
    ...chain.endpoints[0],
    async post(body: string) {
      const { id, method, params } = JSON.parse(body);
      const ask = () => chain.client.request({ method, params });
      return Response.json({ jsonrpc: '2.0', id, result: await intercept(method, params, ask) });
    },
  };
  const client = createPublicClient({
    chain: chain.client.chain,
    transport: transportTo(endpoint),
  });
  return { ...services, chain: { ...chain, client, endpoints: [endpoint], headers: new Map() } };
}
