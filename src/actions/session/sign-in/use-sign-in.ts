import { useMachine } from '@xstate/react';
import { fromPromise } from 'xstate';
import type { Network } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { failureOf, TransactionError } from '#domain/points/transaction.ts';
import { WALLET_FAILED } from '#domain/text/messages.ts';
import { inspector } from '#machines/inspector.ts';
import { type Signer, signInMachine, type WalletChoice } from '#machines/sign-in.ts';
import type { Api } from '#src/api/client.ts';
import { messageOf } from '#src/api/errors.ts';
import { preferredWallet } from '#src/chain/injected.ts';
import { signLogin } from '#src/chain/log-in.ts';
import { connectInjected, makePracticeKey, practiceWallet } from '#src/chain/wallets.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import type { Session } from '#src/queries/session.tsx';
import type { Device } from '#src/store/database/device.ts';
import { enter, refreshAccount } from './enter.ts';

interface SignIn {
  step: 'choosing' | 'connecting' | 'signing' | 'signedIn';
  problem: string | null;
  choose(choice: WalletChoice): void;
  cancel(): void;
}

/** With `connect`, the wallet is linked to the signed-in account. */
export function useSignIn(session: Session, process: 'login' | 'connect' = 'login'): SignIn {
  const { accounts, store } = session;
  const { network } = useContest().stake_contract;
  const [state, send] = useMachine(
    signInMachine.provide({
      actors: {
        connect: fromPromise(({ input }) => connect(accounts.device, network, input)),
        logIn: fromPromise(async ({ input: signer, signal }) => {
          const body = { ...(await signLogin(api, network, signer, process)), process };
          signal.throwIfAborted();
          const ask = async (asker: Api) => {
            const reply = await asker.call('POST /api/passport/metamask/login/', { body });
            await signer.onAccepted?.(reply.data.user.id);
            return reply;
          };
          if (process === 'login') return enter(session, () => ask(api));
          await ask(api.heldTo(store.viewer));
          await refreshAccount(session);
        }),
      },
    }),
    inspector,
  );
  const { problem } = state.context;
  const notEntered = session.user
    ? t('You declined to sign the message, so nothing has changed.')
    : t('You declined to sign the message, so you are not signed in.');
  const undone =
    process === 'login'
      ? notEntered
      : t('You declined to sign the message, so the wallet is not linked.');
  return {
    step: state.value,
    problem: problem && describe(problem.step, problem.error, undone),
    choose: (choice) => send({ type: 'CHOOSE', choice }),
    cancel: () => send({ type: 'CANCEL' }),
  };
}

async function connect(device: Device, network: Network, choice: WalletChoice): Promise<Signer> {
  if (choice.kind === 'broughtBack') return choice.signer;
  if (choice.kind === 'injected') {
    const injected = preferredWallet(choice.id);
    if (!injected) throw new TransactionError({ reason: 'noWallet' });
    const wallet = await connectInjected(injected.provider, network);
    await device.write('walletId', injected.id);
    return wallet;
  }
  if (choice.kind === 'practice') {
    const held = choice.address ? await device.keyFor(choice.address) : (await device.ownKeys())[0];
    if (held) return practiceWallet(held.privateKey, network);
    if (choice.address) throw new TransactionError({ reason: 'noWallet' });
  }
  const key = makePracticeKey();
  await device.saveKey({ ...key, origin: 'made', keeping: 'due' });
  return practiceWallet(key.privateKey, network);
}

function describe(step: 'connecting' | 'signing', error: unknown, undone: string): string {
  if (step === 'signing' && !(error instanceof TransactionError)) return messageOf(error);
  const { reason } = failureOf(error);
  if (reason === 'walletBusy')
    return t('Failed to connect to your wallet. It already has a request open.');
  return step === 'signing' && reason === 'refused' ? undone : WALLET_FAILED;
}
