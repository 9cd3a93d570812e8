import { TOO_LARGE } from '#server/platform/chain/endpoints.ts';
import type { Proxy as Ask } from './proxy.ts';
import type { Answer } from './relay.ts';
import { isBulky, MAX_REPLY_BYTES } from './sizes.ts';

/** Such an answer is always given: it may be the hash of a transaction that was sent. */
const SMALL = 1000;

/**
 * The proxy for the calls of one request, whose answers share one limit. Bulky calls go one after
 * another, so that those past the limit never reach the node.
 */
export function forOneBatch(proxy: Ask): Ask {
  let left = MAX_REPLY_BYTES;

  async function ask(method: string, params: unknown[]): Promise<Answer> {
    const answer = await proxy(method, params);
    if (answer.error?.message === TOO_LARGE.message && isBulky(method, params)) left = -1;
    const { length } = JSON.stringify(answer);
    if (length <= SMALL) return answer;
    left -= length;
    return left < 0 ? { error: TOO_LARGE } : answer;
  }

  let last: Promise<Answer> = Promise.resolve({});
  return (method, params) => {
    if (!isBulky(method, params)) return ask(method, params);
    // One that fails, fails the request, and so the rest are not asked either.
    last = last.then(() => (left < 0 ? { error: TOO_LARGE } : ask(method, params)));
    return last;
  };
}
