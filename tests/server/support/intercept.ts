import { createPublicClient } from 'viem';
import { transportTo } from '#server/platform/chain/endpoints.ts';
import type { Services } from '#server/platform/services.ts';
import { relay } from '#server/web/rpc/relay.ts';

export type Intercept = (method: string, params: never[], ask: () => Promise<unknown>) => unknown;

/** The same services, with each call to the node passing through `intercept`. */
export function intercepted(services: Services, intercept: Intercept): Services {
  const { chain } = services;
  const endpoint = {
    ...chain.endpoints[0],
    async post(body: string) {
      const { id, method, params } = JSON.parse(body);
      let error: unknown;
      async function ask() {
        const answer = await relay(chain.endpoints, method, params ?? []);
        error = answer.error;
        return answer.result;
      }
      const result = await intercept(method, params, ask);
      return Response.json({ jsonrpc: '2.0', id, ...(error ? { error } : { result }) });
    },
  };
  const client = createPublicClient({
    chain: chain.client.chain,
    transport: transportTo(endpoint),
  });
  return { ...services, chain: { ...chain, client, endpoints: [endpoint], headers: new Map() } };
}
