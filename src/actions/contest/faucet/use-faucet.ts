import { useMachine } from '@xstate/react';
import { useEffect } from 'react';
import { fromPromise } from 'xstate';
import type { FaucetHistory } from '#domain/api/types.ts';
import { FAUCET_FAILED, FAUCET_SENT, WALLET_FAILED } from '#domain/text/messages.ts';
import { SECOND } from '#domain/time.ts';
import { faucetMachine } from '#machines/faucet.ts';
import { inspector } from '#machines/inspector.ts';
import { messageOf } from '#src/api/errors.ts';
import { api, serverNow } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { serverChanged$, wallet$ } from '#src/signals.ts';
import { faucetConfigResource, faucetResource } from '#src/store/cache/resources.ts';
import { toast } from '#src/ui/toast.ts';

interface Faucet {
  step: 'unknown' | 'deciding' | 'ready' | 'sending' | 'countingDown';
  remaining: number;
  amount: bigint | undefined;
  history: FaucetHistory | undefined;
  send(): void;
}

function unlockAtOf({ unlock_time }: FaucetHistory): number {
  return unlock_time ? Date.parse(unlock_time) : 0;
}

export function useFaucet({ user, store }: SignedIn): Faucet {
  const config = useResource(faucetConfigResource).value;
  const history = useResource(faucetResource, serverChanged$);

  async function draw(): Promise<{ unlockAt: number }> {
    if (!user.wallet_address) throw new Error(WALLET_FAILED);
    const body = { address: user.wallet_address };
    const reply = await api.call('POST /api/faucet/history', { body });
    await faucetResource.save(store, reply);
    return { unlockAt: unlockAtOf(reply.data) };
  }

  const [state, send] = useMachine(
    faucetMachine.provide({
      actors: { draw: fromPromise(draw) },
      actions: {
        announceSent: () => toast('success', FAUCET_SENT),
        announceFailure(_, { error }) {
          toast('error', FAUCET_FAILED, { detail: messageOf(error) });
          // Another tab may have drawn, or the send may have counted with its reply lost.
          history.retry();
        },
      },
    }),
    { ...inspector, input: { clock: serverNow } },
  );

  // A place moves up with other people's payouts, of which this tab is not told.
  const isWaiting = history.value?.status === 'pending';
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setInterval(history.retry, 3 * SECOND);
    return () => {
      clearInterval(timer);
      wallet$.next();
    };
  }, [isWaiting, history.retry]);

  // With no history to be had, the button is offered and the server decides.
  const unlockAt = history.value ? unlockAtOf(history.value) : history.error ? 0 : undefined;
  useEffect(() => {
    if (unlockAt !== undefined) send({ type: 'HISTORY', unlockAt });
  }, [send, unlockAt]);

  return {
    step: state.value,
    remaining: state.context.remaining,
    amount: config && BigInt(config.send_dev_amount),
    history: history.value,
    send: () => send({ type: 'SEND' }),
  };
}
