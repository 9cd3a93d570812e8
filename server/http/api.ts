import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Context } from 'hono';
import type { Address } from 'viem';

/** The signed-in user that a reply is made for. */
export interface Viewer {
  id: string;
  address: Address;
}

export interface ApiEnv {
  Variables: { viewer: Viewer | undefined };
}

export type Api = OpenAPIHono<ApiEnv>;
export type ApiContext = Context<ApiEnv>;
