import { MAX_RPC_REPLY_MB } from '#domain/limits.ts';

export const MAX_REPLY_BYTES = MAX_RPC_REPLY_MB * 2 ** 20;
/** Twice the largest transaction that nodes take, in hex. */
const MAX_PLAIN_BYTES = 2 ** 19;

/** Logs, and blocks with their transactions. */
export function isBulky(method: string, params: unknown[]): boolean {
  return method === 'eth_getLogs' || (method.startsWith('eth_getBlockBy') && params[1] === true);
}

export function maxBytesFor(method: string, params: unknown[]): number {
  return isBulky(method, params) ? MAX_REPLY_BYTES : MAX_PLAIN_BYTES;
}
