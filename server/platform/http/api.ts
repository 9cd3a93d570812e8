import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Context } from 'hono';
import type { Address } from 'viem';
import type { RateClass } from '#domain/web/rate-limits.ts';

/** The signed-in user that a reply is made for. */
export interface Viewer {
  id: string;
  /** Null until a wallet is linked. See `walletOf`. */
  address: Address | null;
  isOrganiser?: boolean;
  isBanned?: boolean;
  /** See `needsProof` of `Endpoint`. */
  isProved?: boolean;
}

export interface ApiEnv {
  /** The address at the other end of the connection. */
  Bindings: { peer?: string };
  Variables: {
    viewer: Viewer | undefined;
    /** The address that rate limits count against. */
    client: string;
    /** Counts a use against a rate limit, or throws a 429. */
    charge(rate: RateClass, cost?: number): Promise<void>;
    requestId: string;
    /** The inline scripts that this reply may run. */
    scriptHashes: string[] | undefined;
  };
}

export type Api = OpenAPIHono<ApiEnv>;
export type ApiContext = Context<ApiEnv>;

export function isWrite(c: ApiContext): boolean {
  return !['GET', 'HEAD', 'OPTIONS'].includes(c.req.method);
}
