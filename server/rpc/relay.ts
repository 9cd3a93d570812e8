import { z } from 'zod';
import { SECOND } from '../../domain/time.ts';
import { ApiError, badField } from '../http/api-error.ts';
import { ALLOWED_METHODS } from './allowlist.ts';

const callId = z.union([z.string(), z.number(), z.null()], 'must be a string or a number');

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

type RpcCall = z.output<typeof rpcCall>;
type RpcReply = z.output<typeof rpcReply>;

const nodeReply = z.union([z.array(rpcReply), rpcReply]);

/** One reply per call, in order. The node's errors pass through whole, revert data included. */
export async function relay(rpcUrls: readonly string[], calls: RpcCall[]): Promise<RpcReply[]> {
  // Callers may repeat or omit ids, so the node is given positions instead.
  const allowed = calls
    .map(({ method, params }, id) => ({ jsonrpc: '2.0', id, method, params: params ?? [] }))
    .filter(({ method }) => ALLOWED_METHODS.has(method));
  const replies = allowed.length > 0 ? await ask(rpcUrls, serialize(allowed)) : [];
  const batchError = replies.find(({ id }) => id === null)?.error;

  return calls.map(({ id = null, method }, position): RpcReply => {
    if (!ALLOWED_METHODS.has(method)) {
      // Clients recognise this code and wording, and fall back on a method that we do allow.
      const message = `the method ${method} does not exist/is not available`;
      return { jsonrpc: '2.0', id, error: { code: -32601, message } };
    }
    const reply = replies.find((candidate) => candidate.id === position);
    const error = batchError ?? { code: -32603, message: 'the node did not answer this call' };
    return reply ? { ...reply, id } : { jsonrpc: '2.0', id, error };
  });
}

function serialize(calls: object[]): string {
  try {
    return JSON.stringify(calls.length === 1 ? calls[0] : calls);
  } catch {
    throw badField('params', 'is nested too deeply');
  }
}

async function ask(rpcUrls: readonly string[], body: string): Promise<RpcReply[]> {
  for (const url of rpcUrls) {
    try {
      const response = await fetch(url, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body,
        signal: AbortSignal.timeout(15 * SECOND),
      });
      const reply = await response.json();
      if (response.status !== 429 && response.status < 500) return [nodeReply.parse(reply)].flat();
    } catch {
      // The next endpoint may answer.
    }
  }
  throw new ApiError(502, 'The chain is not answering. Please try again shortly.');
}
