import { setTimeout as delay } from 'node:timers/promises';
import { resetDemo } from '#domain/api/demo.ts';
import { SECOND } from '#domain/time.ts';
import type { Clock } from '#server/platform/clock.ts';
import { type Answer, notReady } from '#server/platform/http/listen.ts';

/** Keeps requests from seeing a demo that is half erased: they wait, then see the new one. */
export interface Gate {
  guard(answer: Answer): Answer;
  /** Calls that overlap share one run of `work`. */
  closedFor(work: () => Promise<void>): Promise<void>;
  /** Resolves once the work under way, if any, has ended. */
  opened(): Promise<void>;
}

export function createGate(clock: Clock): Gate {
  const underWay = new Set<Promise<Response>>();
  let closure: Promise<void> | undefined;

  async function opened(): Promise<void> {
    await closure?.catch(() => {});
  }

  return {
    opened,
    guard: (answer) => async (request, peer) => {
      const { pathname } = new URL(request.url);
      if (closure && pathname === '/healthz') return notReady(clock);
      if (pathname.startsWith(resetDemo.path)) return answer(request, peer);
      while (closure) await opened();
      const reply = Promise.resolve(answer(request, peer));
      underWay.add(reply);
      return reply.finally(() => underWay.delete(reply));
    },
    closedFor(work) {
      // A client that stalls in the middle of its request must not hold the gate for ever.
      closure ??= Promise.race([Promise.allSettled(underWay), delay(5 * SECOND, 0, { ref: false })])
        .then(work)
        .finally(() => {
          closure = undefined;
        });
      return closure;
    },
  };
}
