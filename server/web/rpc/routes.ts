import { cors } from 'hono/cors';
import { z } from 'zod';
import { endpoint } from '#domain/api/endpoint.ts';
import { wholeNumber } from '#domain/api/fields.ts';
import { problem } from '#domain/api/problem.ts';
import { MAX_RPC_BATCH } from '#domain/limits.ts';
import { readIndexedBlock } from '#server/platform/chain/checkpoints.ts';
import type { Api } from '#server/platform/http/api.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { forOneBatch } from './batch.ts';
import { createProxy } from './proxy.ts';
import { rpcCall, rpcReply } from './relay.ts';

export const RPC_PATHS = '/api/json-rpc/*';

const shape = problem({ code: 'bad_rpc_call', max: MAX_RPC_BATCH });

const callChain = endpoint({
  method: 'POST',
  path: '/api/json-rpc/{chainId}',
  summary: `JSON-RPC: read methods and eth_sendRawTransaction, alone or up to ${MAX_RPC_BATCH} at once`,
  access: 'public',
  params: z.object({ chainId: wholeNumber(1, Number.MAX_SAFE_INTEGER) }),
  body: z.union([rpcCall, z.array(rpcCall).min(1, shape).max(MAX_RPC_BATCH, shape)], shape),
  reply: z.union([rpcReply, z.array(rpcReply)]),
});

/** Wallets call from origins of their own. The proxy acts for no user, so any origin may. */
export const openToWallets = cors({ allowMethods: ['POST'], maxAge: 86_400 });

export function rpcRoutes(api: Api, { db, chain, listen }: Services): void {
  const proxy = createProxy(chain);
  // A page that is told of an event must not get an answer from before it, whoever indexed it.
  listen('wallet', () => readIndexedBlock(db).then(chain.head.raise, () => {}));

  serve(api, callChain, async ({ params, body }, c) => {
    const { chain_id } = chain.network;
    if (params.chainId !== chain_id)
      throw refuseField('chainId', { code: 'wrong_chain', chain_id }, 404);
    const calls = [body].flat();
    // The first call has been counted as the request itself.
    await c.var.charge('request', calls.length - 1);
    const sends = calls.filter(({ method }) => method === 'eth_sendRawTransaction');
    await c.var.charge('transaction', sends.length);
    refuseDeepNesting(calls);
    const ask = forOneBatch(proxy);
    const replies = await Promise.all(
      calls.map(async ({ id = null, method, params }) => ({
        jsonrpc: '2.0' as const,
        id,
        ...(await ask(method, params ?? [])),
      })),
    );
    return Array.isArray(body) ? replies : (replies[0] ?? []);
  });
}

function refuseDeepNesting(calls: unknown): void {
  try {
    JSON.stringify([[calls]]);
  } catch {
    throw refuseField('params', 'nested_too_deeply');
  }
}
