import { useActorRef, useSelector } from '@xstate/react';
import { liveQuery } from 'dexie';
import { createContext, type ReactNode, use, useDeferredValue, useEffect, useState } from 'react';
import {
  debounceTime,
  distinctUntilChanged,
  filter,
  from,
  pairwise,
  Subject,
  startWith,
} from 'rxjs';
import { type ActorRefFrom, fromPromise } from 'xstate';
import { SECOND } from '#domain/time.ts';
import { VISITOR } from '#domain/web/headers.ts';
import { inspector } from '#machines/inspector.ts';
import { syncMachine } from '#machines/sync.ts';
import { isUnreachable } from '#src/api/errors.ts';
import { inbox$, market$, outdated$, serverChanged$, wallet$ } from '#src/signals.ts';
import type { Accounts } from '#src/store/database/accounts.ts';
import type { Store } from '#src/store/database/database.ts';
import { drain } from '#src/store/outbox/drain.ts';
import { waitingIntents } from '#src/store/outbox/outbox.ts';
import { handToWorker } from './hand-to-worker.ts';
import { live$ } from './live.ts';
import { api, exchange$ } from './server.ts';
import { type Session, useSession } from './session.tsx';
import { visibility$, wake$ } from './wake.ts';

/** Longer than any debounce: by then an intent that nobody woke the drain for is sent anyway. */
const UNATTENDED = SECOND;

const SIGNALS = {
  market: market$,
  wallet: wallet$,
  chain: serverChanged$,
  inbox: inbox$,
  contest: outdated$,
  open: outdated$,
};

const drain$ = new Subject<void>();
const OnlineContext = createContext(true);

export function wakeDrain(): void {
  drain$.next();
}

export function useOnline(): boolean {
  return use(OnlineContext);
}

export function SyncProvider({ children }: { children: ReactNode }): ReactNode {
  const session = useSession();
  const [online, setOnline] = useState(true);
  const key = session?.store.instance;
  const isPainted = useDeferredValue(true, false);
  const isLogoutDue = session?.isLogoutDue;
  // While a logout is due, the store refuses the replies, which are for whoever signed out.
  useEffect(() => (isLogoutDue ? () => outdated$.next() : undefined), [isLogoutDue]);
  return (
    <OnlineContext value={online}>
      {session && isPainted && (
        <Sync key={key} session={session} wasOnline={online} onStatus={setOnline} />
      )}
      {children}
    </OnlineContext>
  );
}

interface Props {
  session: Session;
  wasOnline: boolean;
  onStatus(online: boolean): void;
}

function Sync({ session: { store, accounts }, wasOnline, onStatus }: Props): null {
  const actor = useActorRef(provideEffects(accounts, store), {
    ...inspector,
    input: { random: Math.random },
  });
  // A new viewer's machine starts out hopeful; what the last one knew stands until it has checked.
  const online = useSelector(actor, (state) =>
    state.matches('checkingIn') ? wasOnline : state.context.online,
  );
  useEffect(() => onStatus(online), [onStatus, online]);
  useEffect(() => listen(actor, store), [actor, store]);
  return null;
}

function provideEffects(accounts: Accounts, store: Store): typeof syncMachine {
  return syncMachine.provide({
    actors: {
      checkIn: fromPromise(() => accounts.reconcile(api)),
      drain: fromPromise(async () => ({ waiting: (await drain(store, api)) === 'waiting' })),
    },
    actions: { reconnected: () => outdated$.next(), handOver: () => void handToWorker(store) },
  });
}

/** Turns what happens around the page into the machine's events. Returns a way to stop. */
function listen(actor: ActorRefFrom<typeof syncMachine>, store: Store): () => void {
  const latestIntent$ = from(liveQuery(async () => (await waitingIntents(store)).at(-1)?.seq)).pipe(
    distinctUntilChanged(),
    filter(Boolean),
  );
  const subscriptions = [
    exchange$.subscribe(({ status, viewer }) => {
      actor.send({ type: isUnreachable(status) ? 'UNANSWERED' : 'ANSWERED' });
      const otherLogin = viewer !== null && viewer !== store.viewer;
      if (otherLogin && !actor.getSnapshot().matches('checkingIn')) actor.send({ type: 'WAKE' });
    }),
    wake$.subscribe(() => actor.send({ type: 'WAKE' })),
    drain$.subscribe(() => actor.send({ type: 'CHANGED' })),
    latestIntent$.pipe(debounceTime(UNATTENDED)).subscribe(() => {
      if (actor.getSnapshot().matches('idle')) wakeDrain();
    }),
    // The page may be closed before any debounce ends.
    latestIntent$
      .pipe(filter(() => !navigator.onLine || !actor.getSnapshot().context.online))
      .subscribe(() => void handToWorker(store)),
    visibility$.pipe(filter((visible) => !visible)).subscribe(() => void handToWorker(store)),
    live$.pipe(startWith(null), pairwise()).subscribe(([before, event]) => {
      if (event === 'lost') actor.send({ type: 'UNANSWERED' });
      else if (event) SIGNALS[event].next();
      // The organiser may have banned this account or lifted its ban, which a check-in finds.
      const mayHaveActed = event === 'contest' || (event === 'open' && before === 'lost');
      if (mayHaveActed && store.viewer !== VISITOR) actor.send({ type: 'WAKE' });
      else if (event === 'open') actor.send({ type: 'ANSWERED' });
    }),
  ];
  return () => {
    for (const subscription of subscriptions) subscription.unsubscribe();
  };
}
