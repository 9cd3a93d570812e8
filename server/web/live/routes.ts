import { streamSSE } from 'hono/streaming';
import { z } from 'zod';
import type { LiveTopic } from '#domain/api/types.ts';
import { SECOND } from '#domain/time.ts';
import type { Api, ApiContext } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { createRound } from './round.ts';
import { createStreamSlots } from './stream-slots.ts';

/** Short enough that proxies do not take the stream for idle. */
const HEARTBEAT = 20 * SECOND;

/** Streams end when `closing` aborts, so that they never hold up a shutdown. */
export function liveRoutes(api: Api, services: Services, closing: AbortSignal): void {
  const { listen } = services;
  const slots = createStreamSlots(services);
  const putInLine = createRound();
  api.openAPIRegistry.registerPath({
    method: 'get',
    path: '/api/live',
    summary: 'Server-sent events named `chain` and `contest`; they say what to ask for again',
    'x-access': 'public',
    request: {
      query: z.object({
        scope: z.enum(['own']).optional().meta({
          description:
            'Splits `market` and the viewer’s `wallet` from `chain`, omits others’, and adds `inbox`.',
        }),
      }),
    },
    responses: {
      200: {
        description: 'A stream',
        content: { 'text/event-stream': { schema: { type: 'string' } } },
      },
    },
  });

  const open = new Set<() => void>();
  closing.addEventListener('abort', () => {
    for (const end of open) end();
  });

  /** Returns the functions that stop it. A person's own news does not wait for the crowd's. */
  function subscribe(c: ApiContext, send: (event: LiveTopic) => void): (() => void)[] {
    const due = new Set<LiveTopic>();
    function flush(): void {
      if (due.has('chain')) due.delete('market');
      for (const event of due) send(event);
      due.clear();
    }
    const inTurn = (event: LiveTopic) => (): void => {
      due.add(event);
      putInLine(flush);
    };
    const { viewer } = c.var;
    const stops = [listen('contest', inTurn('contest')), listen('chain', inTurn('chain'))];
    if (c.req.query('scope') !== 'own') {
      return [...stops, listen('market', inTurn('chain')), listen('wallet', inTurn('chain'))];
    }
    if (viewer) stops.push(listen(`wallet:${viewer.id}`, () => send('wallet')));
    // A broadcast reaches a crowd of inboxes at once.
    if (viewer) stops.push(listen(`inbox:${viewer.id}`, inTurn('inbox')));
    return [...stops, listen('market', inTurn('market'))];
  }

  api.get('/api/live', (c) => {
    const refusal = slots.refusalFor(c.var.client);
    if (refusal) {
      c.header('Retry-After', '30');
      throw refusal;
    }
    c.header('X-Accel-Buffering', 'no');
    // Nobody would read or cancel the body of a reply to HEAD.
    if (c.req.raw.method === 'HEAD')
      return c.body(null, 200, { 'Content-Type': 'text/event-stream' });
    return streamSSE(c, async (stream) => {
      const { signal } = c.req.raw;
      if (closing.aborted || signal.aborted) return;
      const leave = slots.take(c.var.client);
      const stops = subscribe(c, (event) => {
        // A browser drops an event that has no data.
        void stream.writeSSE({ event, data: '{}' });
      });
      const heartbeat = setInterval(() => stream.write(': heartbeat\n\n'), HEARTBEAT);
      void stream.write(`retry: ${2 * SECOND}\n\n`);

      let end = (): void => {};
      await new Promise<void>((resolve) => {
        end = resolve;
        open.add(end);
        stream.onAbort(end);
        // Nobody cancels the body if the client left before the reply was handed over.
        signal.addEventListener('abort', end);
      });
      leave();
      open.delete(end);
      clearInterval(heartbeat);
      for (const stop of stops) stop();
    });
  });
}
