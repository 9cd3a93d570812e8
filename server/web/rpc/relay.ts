import { z } from 'zod';
import { problem } from '#domain/api/problem.ts';
import type { RpcEndpoint } from '#server/platform/chain/endpoints.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { maxBytesFor } from './sizes.ts';

const callId = z.union([z.string(), z.number(), z.null()], problem('bad_rpc_id'));

export const rpcCall = z.object({
  jsonrpc: z.literal('2.0').optional(),
  id: callId.optional(),
  method: z.string().max(100),
  params: z.array(z.unknown()).nullish(),
});

export const rpcReply = z.object({
  jsonrpc: z.literal('2.0'),
  id: callId,
  result: z.unknown().optional(),
  error: z.looseObject({ code: z.number(), message: z.string() }).optional(),
});

export type Answer = Pick<z.output<typeof rpcReply>, 'result' | 'error'>;

export const LIMIT_EXCEEDED = -32005;

export const noAnswer = (): ApiError => new ApiError(502, 'node_unavailable');

/** The first endpoint's answer. A node's errors pass through whole, revert data included. */
export async function relay(
  endpoints: readonly RpcEndpoint[],
  method: string,
  params: unknown[],
): Promise<Answer> {
  const body = JSON.stringify({ jsonrpc: '2.0', id: 0, method, params });
  let refusal: Answer | undefined;
  for (const endpoint of endpoints) {
    try {
      const response = await endpoint.post(body, maxBytesFor(method, params));
      const { result, error } = rpcReply.parse(await response.json());
      if (error?.code !== LIMIT_EXCEEDED) return error ? { error } : { result };
      refusal = { error };
    } catch {
      // The next endpoint may answer.
    }
  }
  if (!refusal) throw noAnswer();
  return refusal;
}
