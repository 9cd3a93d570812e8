import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { MINUTE, SECOND } from '#domain/time.ts';
import { SERVER_TIME_HEADER, VIEWER_HEADER, VISITOR } from '#domain/web/headers.ts';
import type { Clock } from '../clock.ts';
import { StartupError } from '../startup-error.ts';
import { replyFor } from './api-error.ts';

/** `peer` is the address at the other end of the connection. */
export type Answer = (request: Request, peer?: string) => Response | Promise<Response>;

interface Listener {
  port: number;
  /** Until this is called, every request gets a 503. */
  answerWith(answer: Answer): void;
  /** Lets requests under way finish, for `grace` milliseconds at most. */
  close(grace?: number): Promise<void>;
}

const PORT_PROBLEMS: Record<string, string> = {
  EADDRINUSE: 'is already in use',
  EACCES: 'needs more privileges',
};

export async function listen(host: string, port: number, clock: Clock): Promise<Listener> {
  let answer: Answer = () => notReady(clock);
  const server = createServer(
    { keepAliveTimeout: MINUTE },
    getRequestListener((request, { incoming }) => answer(request, incoming.socket.remoteAddress)),
  );
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const problem = PORT_PROBLEMS[(cause as NodeJS.ErrnoException).code ?? ''];
    if (!problem) throw cause;
    throw new StartupError(`Port ${port} ${problem}. Choose another with --port.`, { cause });
  }
  return {
    port: (server.address() as AddressInfo).port,
    answerWith(next) {
      answer = next;
    },
    async close(grace = 2 * SECOND) {
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      const deadline = setTimeout(() => server.closeAllConnections(), grace);
      await new Promise((resolve) => server.close(resolve));
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}

export function notReady(clock: Clock): Response {
  const headers = {
    [VIEWER_HEADER]: VISITOR,
    [SERVER_TIME_HEADER]: String(clock.now()),
    'Cache-Control': 'no-store',
    'Retry-After': '1',
    Refresh: '1',
  };
  return Response.json(replyFor('starting'), { status: 503, headers });
}
