// What an organiser would bring: PostgreSQL, a chain behind a provider, and GitHub. All on loopback.

import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { pino } from 'pino';
import { afterAll, beforeAll } from 'vitest';
import { NO_SYNC, startPostgres } from '#scripts/setup/postgres.js';
import { spawnAnvil } from '#server/demo/anvil-process.ts';
import { createStandIn } from '#server/demo/stand-ins/github/stand-in.ts';
import { systemClock } from '#server/platform/clock.ts';
import { openPostgres } from '#server/platform/db/postgres.ts';
import { listen } from '#server/platform/http/listen.ts';
import { chainControls } from '#tests/server/support/wallet.ts';

export const RPC_KEY = 'provider-key-5f2c81d7';
export const DATABASE_PASSWORD = 'database-password-93ab';

export async function query(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

export const openDatabase = (url: string) => openPostgres(url, pino({ level: 'silent' }));

/** Resolves to the URL of a new, empty database each time it is called. */
export function usePostgres() {
  let server: string;
  beforeAll(async () => {
    const { url, stop } = await startPostgres(NO_SYNC);
    server = url;
    return stop;
  });
  return async () => {
    const url = new URL(server);
    url.pathname = `/contest_${randomBytes(6).toString('hex')}`;
    url.password = DATABASE_PASSWORD;
    await query(server, `create database ${url.pathname.slice(1)}`);
    return url.href;
  };
}

export type Interference = (
  call: { id: number; method: string; params: unknown[] },
  forward: () => Promise<Response>,
) => Promise<Response>;

export async function startChain(chainId = 31337) {
  const anvil = await spawnAnvil([
    '--host',
    '127.0.0.1',
    '--port',
    '0',
    '--chain-id',
    `${chainId}`,
  ]);
  const provider = await listen('127.0.0.1', 0, systemClock);
  const chain = {
    /** As a provider gives it out, with a key in its path. */
    url: `http://127.0.0.1:${provider.port}/v2/${RPC_KEY}`,
    anvilUrl: anvil.url,
    controls: chainControls(anvil.url),
    interfere: undefined as Interference | undefined,
    stop: () => provider.close(0).then(anvil.stop),
  };
  provider.answerWith(async (request) => {
    const body = await request.text();
    const headers = { 'Content-Type': 'application/json' };
    const forward = async () =>
      Response.json(await (await fetch(anvil.url, { method: 'POST', headers, body })).json());
    return chain.interfere ? chain.interfere(JSON.parse(body), forward) : forward();
  });
  return chain;
}

export const outage: Interference = async () => new Response('Down', { status: 503 });

export type Outside = ReturnType<typeof useOutside>;

export function useOutside() {
  const newDatabase = usePostgres();
  const outside = {
    newDatabase,
    chain: {} as Awaited<ReturnType<typeof startChain>>,
    github: {} as Record<string, string>,
    /** The sites that GitHub may send people back to. */
    origins: [] as string[],
  };
  let stop = async () => {};
  beforeAll(async () => {
    outside.chain = await startChain();
    const listener = await listen('127.0.0.1', 0, systemClock);
    const { db, close } = await openDatabase(await newDatabase());
    const address = `http://127.0.0.1:${listener.port}`;
    const clocks = { clock: systemClock, wallClock: systemClock };
    const { answer, settings, conditions } = createStandIn({
      db,
      ...clocks,
      origins: outside.origins,
      address,
    });
    // These tests pack months of reading into seconds.
    conditions.searchLimit.authenticated = 1_000_000;
    listener.answerWith((request) => answer(request));
    outside.github = {
      GITHUB_API_URL: settings.apiUrl,
      GITHUB_WEB_URL: settings.webUrl,
      GITHUB_TOKEN: String(settings.token),
      GITHUB_CLIENT_ID: String(settings.oauth?.clientId),
      GITHUB_CLIENT_SECRET: String(settings.oauth?.clientSecret),
    };
    stop = () => listener.close(0).then(close).then(outside.chain.stop);
  });
  afterAll(() => stop());
  return outside;
}
