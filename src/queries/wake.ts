import { defer, filter, fromEvent, interval, map, merge, pairwise, share, startWith } from 'rxjs';
import { SECOND } from '#domain/time.ts';

const JUMP = 3 * SECOND;

export const visibility$ = defer(() => fromEvent(document, 'visibilitychange')).pipe(
  map(() => !document.hidden),
);

/** The wall clock left the steady one behind: the device slept, or someone set its time. */
const clockJump$ = interval(SECOND).pipe(
  startWith(0),
  map(() => Date.now() - performance.now()),
  pairwise(),
  filter(([before, after]) => Math.abs(after - before) > JUMP),
);

/** Moments after which the network, the login or the time may be different. */
export const wake$ = defer(() =>
  merge(
    fromEvent(window, 'online'),
    fromEvent(window, 'offline'),
    visibility$.pipe(filter(Boolean)),
    clockJump$,
  ),
).pipe(share());
