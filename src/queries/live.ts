import { defer, EMPTY, Observable, retry, startWith, switchMap, timer } from 'rxjs';
import type { LiveTopic } from '#domain/api/types.ts';
import { SECOND } from '#domain/time.ts';
import { visibility$ } from './wake.ts';

/** `open` and `lost` are the connection's own news: events may have been missed around either. */
type LiveEvent = LiveTopic | 'open' | 'lost';

const connection$ = new Observable<LiveEvent>((subscriber) => {
  const source = new EventSource('/api/live?scope=own');
  for (const name of ['market', 'wallet', 'chain', 'contest', 'inbox', 'open'] as const) {
    source.addEventListener(name, () => subscriber.next(name));
  }
  source.addEventListener('error', () => {
    subscriber.next('lost');
    subscriber.error(new Error('The live connection closed.'));
  });
  return () => source.close();
}).pipe(retry({ delay: () => timer((3 + Math.random() * 4) * SECOND) }));

/** Only a visible tab holds a connection: over HTTP/1.1 a browser allows six to one host. */
export const live$ = defer(() => visibility$.pipe(startWith(!document.hidden))).pipe(
  switchMap((visible) => (visible ? connection$ : EMPTY)),
);
