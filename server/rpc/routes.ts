import { cors } from 'hono/cors';
import { z } from 'zod';
import { endpoint } from '../../domain/api/endpoint.ts';
import { wholeNumber } from '../../domain/api/fields.ts';
import type { Api } from '../http/api.ts';
import { badField } from '../http/api-error.ts';
import { serve } from '../http/serve.ts';
import type { Services } from '../services.ts';
import { relay, rpcCall, rpcReply } from './relay.ts';

export const RPC_PATHS = '/api/json-rpc/*';

/** The size of ethers' largest batch. */
const MAX_BATCH = 100;
const shape = `must be a JSON-RPC call, with its params in an array, or a batch of 1 to ${MAX_BATCH} calls`;

const callChain = endpoint({
  method: 'POST',
  path: '/api/json-rpc/{chainId}',
  summary: `JSON-RPC: read methods and eth_sendRawTransaction, alone or up to ${MAX_BATCH} at once`,
  access: 'public',
  params: z.object({ chainId: wholeNumber(1, Number.MAX_SAFE_INTEGER) }),
  body: z.union([rpcCall, z.array(rpcCall).min(1, shape).max(MAX_BATCH, shape)], shape),
  reply: z.union([rpcReply, z.array(rpcReply)]),
});

/** Wallets call from origins of their own. The proxy acts for no user, so any origin may. */
export const openToWallets = cors({ allowMethods: ['POST'], maxAge: 86_400 });

export function rpcRoutes(api: Api, { chain }: Services): void {
  serve(api, callChain, async ({ params, body }) => {
    const { chain_id } = chain.network;
    if (params.chainId !== chain_id) throw badField('chainId', `must be ${chain_id}`, 404);
    const replies = await relay(chain.rpcUrls, [body].flat());
    return Array.isArray(body) ? replies : (replies[0] ?? []);
  });
}
