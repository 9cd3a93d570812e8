import { useMachine } from '@xstate/react';
import { liveQuery } from 'dexie';
import { useEffect, useEffectEvent } from 'react';
import {
  filter,
  firstValueFrom,
  from,
  fromEvent,
  map,
  merge,
  switchMap,
  takeUntil,
  timer,
} from 'rxjs';
import { getBalance } from 'viem/actions';
import { fromPromise } from 'xstate';
import type { Address } from '#domain/points/staking.ts';
import { type Call, type Failure, isInDoubt, type Outcome } from '#domain/points/transaction.ts';
import { SECOND } from '#domain/time.ts';
import { inspector } from '#machines/inspector.ts';
import { transactionMachine } from '#machines/transaction.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { ownWallet, switchOwnWallet } from '#src/actions/session/wallet/own-wallet.ts';
import { clientFor } from '#src/chain/client.ts';
import { preferredWallet } from '#src/chain/injected.ts';
import { whenMended } from '#src/chain/mended.ts';
import { prepare } from '#src/chain/prepare.ts';
import { useContest } from '#src/queries/contest.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useStored } from '#src/queries/use-stored.ts';
import { wallet$ } from '#src/signals.ts';
import type { Store } from '#src/store/database/database.ts';
import { recordSending } from '#src/store/log/transactions.ts';
import { chooseNonce } from './choose-nonce.ts';
import { shownInDialog } from './use-transaction-watcher.ts';

/** Gas from anywhere but the faucet comes unannounced. */
const gasMayHaveCome$ = merge(wallet$, timer(0, 5 * SECOND).pipe(filter(() => !document.hidden)));

export interface Transaction {
  step: 'editing' | 'checking' | 'switching' | 'signing' | 'pending' | 'stopped' | 'confirmed';
  busy: boolean;
  failure: Failure | null;
  submit(call: Call): void;
  switchNetwork(): void;
  edit(): void;
}

interface Options {
  /** The wallet that sends, if not the signed-in user's. */
  from?: Address;
  /** By default, the dialog closes. */
  onConfirmed?(): void;
}

/** Runs one call for a dialog. */
export function useTransaction(session: SignedIn, options: Options = {}): Transaction {
  const contest = useContest();
  const { close } = useDialogs();
  const { network } = contest.stake_contract;
  const [state, send] = useMachine(
    transactionMachine.provide({
      actors: {
        check: fromPromise(async ({ input: call }) => {
          const wallet = await ownWallet(session, network, options.from);
          const prepared = await prepare(contest, wallet, call, (counted) =>
            chooseNonce(session.store, wallet, counted),
          );
          return () => recordSending(session.store, prepared.transaction, prepared.send);
        }),
        switchNetwork: fromPromise(() => switchOwnWallet(session, network)),
        awaitOutcome: fromPromise(({ input, signal }) => outcomeOf(session.store, input, signal)),
      },
    }),
    inspector,
  );

  const { id, failure } = state.context;
  useEffect(() => {
    shownInDialog.add(id);
    return () => void shownInDialog.delete(id);
  }, [id]);

  const { device } = session.accounts;
  const payer = options.from ?? session.user.wallet_address;
  const watchCause = useEffectEvent((stopped: Failure, walletId: string | undefined) =>
    whenMended(stopped, {
      provider: preferredWallet(walletId)?.provider,
      chainId: network.chain_id,
      readGas: async () => (payer ? getBalance(clientFor(network), { address: payer }) : 0n),
      look$: gasMayHaveCome$,
    }),
  );
  useEffect(() => {
    if (!failure) return;
    const mending = from(device.read('walletId'))
      .pipe(switchMap((walletId) => watchCause(failure, walletId)))
      .subscribe(() => send({ type: 'EDIT' }));
    return () => mending.unsubscribe();
  }, [failure, device, send]);

  // One that is in doubt may end after the dialog has stopped waiting for it.
  const row = useStored(`transaction ${id}`, (store) => store.transactions.get(id));
  const late = failure && isInDoubt({ status: 'failed', failure }) ? row?.outcome : null;
  const confirmed = state.matches('confirmed') || late?.status === 'confirmed';
  const finish = useEffectEvent(options.onConfirmed ?? close);
  useEffect(() => {
    if (confirmed) finish();
  }, [confirmed]);

  return {
    step: state.value,
    busy: state.hasTag('busy'),
    failure: late?.status === 'failed' ? late.failure : failure,
    submit: (call) => send({ type: 'SUBMIT', call }),
    switchNetwork: () => send({ type: 'SWITCH' }),
    edit: () => send({ type: 'EDIT' }),
  };
}

/** The watcher follows the chain; a dialog only waits for what it writes. */
function outcomeOf(store: Store, id: string, signal: AbortSignal): Promise<Outcome> {
  return firstValueFrom(
    from(liveQuery(() => store.transactions.get(id))).pipe(
      map((row) => row?.outcome),
      filter(Boolean),
      takeUntil(fromEvent(signal, 'abort')),
    ),
  );
}
