import { Subject } from 'rxjs';
import { SECOND } from '#domain/time.ts';
import { VISITOR } from '#domain/web/headers.ts';
import { createApi, type Exchange } from '#src/api/client.ts';

/** Every reply, and every request that got none. */
export const exchange$ = new Subject<Exchange>();

/** The server's clock minus the device's, each time that it is corrected. */
export const clockOffset$ = new Subject<number>();

/** A request waits for a proof. Tell it whether the person gave one. */
export const proofWanted$ = new Subject<(isProved: boolean) => void>();

let offset = 0;
let viewer = VISITOR;
let repeatKey: string | undefined;

export const api = createApi({
  viewer: () => viewer,
  repeatKey: () => repeatKey,
  prove: async () => proofWanted$.observed && new Promise((settle) => proofWanted$.next(settle)),
  onExchange(exchange) {
    if (exchange.serverTime) setClockOffset(exchange.serverTime - Date.now());
    exchange$.next(exchange);
  },
});

/** Whoever this tab shows is who asks, even if another tab has already changed the login. */
export function setViewer(shown: string): void {
  viewer = shown;
}

/** What `send` asks of the console is done once for this key, however often it is run. */
export async function sendOnce(key: string, send: () => Promise<unknown>): Promise<void> {
  repeatKey = key;
  try {
    await send();
  } finally {
    if (repeatKey === key) repeatKey = undefined;
  }
}

/** The contest's time, whatever the device's clock says. */
export function serverNow(): number {
  return Date.now() + offset;
}

export function setClockOffset(measured: number): void {
  // Less than this is network delay, and following it would make countdowns stutter.
  if (Math.abs(measured - offset) < SECOND) return;
  offset = measured;
  clockOffset$.next(offset);
}
