import { useActorRef, useSelector } from '@xstate/react';
import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { debounceTime, filter, Subject, Subscription } from 'rxjs';
import { fromPromise } from 'xstate';
import { syncMachine } from '../../machines/sync.ts';
import { isUnreachable } from '../api/errors.ts';
import { outdated$, stake$ } from '../signals.ts';
import type { Accounts } from '../store/accounts.ts';
import type { Store } from '../store/database.ts';
import { drain } from '../store/drain.ts';
import { handToWorker } from './hand-to-worker.ts';
import { live$ } from './live.ts';
import { api, exchange$ } from './server.ts';
import { type Session, useSession } from './session.tsx';
import { visibility$, wake$ } from './wake.ts';

const FOLLOW_DEBOUNCE = 300;

const change$ = new Subject<void>();
const OnlineContext = createContext(true);

/** Call after appending an intent. It is sent once the clicks stop. */
export function announceChange(): void {
  change$.next();
}

export function useOnline(): boolean {
  return use(OnlineContext);
}

export function SyncProvider({ children }: { children: ReactNode }): ReactNode {
  const session = useSession();
  const [online, setOnline] = useState(true);
  return (
    <OnlineContext value={online}>
      {session && <Sync key={session.store.viewer} session={session} onStatus={setOnline} />}
      {children}
    </OnlineContext>
  );
}

function Sync(props: { session: Session; onStatus(online: boolean): void }): null {
  const { session, onStatus } = props;
  const { store, accounts } = session;
  const actor = useActorRef(provideEffects(accounts, store), { input: { random: Math.random } });
  const online = useSelector(actor, ({ context }) => context.online);
  useEffect(() => onStatus(online), [onStatus, online]);

  useEffect(() => {
    const wake = (): void => actor.send({ type: 'WAKE' });
    const isOnline = (): boolean => actor.getSnapshot().context.online;
    const streams = new Subscription();
    for (const subscription of [
      exchange$.subscribe(({ status, viewer }) => {
        actor.send({ type: isUnreachable(status) ? 'UNANSWERED' : 'ANSWERED' });
        const otherLogin = viewer !== null && viewer !== store.viewer;
        if (otherLogin && !actor.getSnapshot().matches('checkingIn')) wake();
      }),
      wake$.subscribe(wake),
      change$.pipe(debounceTime(FOLLOW_DEBOUNCE)).subscribe(() => actor.send({ type: 'CHANGED' })),
      // The page may be closed before the debounce ends.
      change$.subscribe(() => (isOnline() && navigator.onLine) || void handToWorker(store)),
      visibility$.pipe(filter((visible) => !visible)).subscribe(() => void handToWorker(store)),
      live$.subscribe((event) => {
        if (event === 'lost') return isOnline() && wake();
        return event === 'chain' ? stake$.next() : outdated$.next();
      }),
    ]) {
      streams.add(subscription);
    }
    return () => streams.unsubscribe();
  }, [actor, store]);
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
