import { FlaskConical, UserRound, Wallet as WalletIcon } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import type { Project } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { shortAddress } from '#domain/points/staking.ts';
import { TransactionError } from '#domain/points/transaction.ts';
import { WALLET_FAILED } from '#domain/text/messages.ts';
import { keepKeys } from '#src/actions/session/wallet/keep-keys.ts';
import { OfferToBringBack } from '#src/actions/session/wallet/offer-to-bring-back.tsx';
import { ownWallet } from '#src/actions/session/wallet/own-wallet.ts';
import { injectedWallets, onWalletAnnounced } from '#src/chain/injected.ts';
import {
  connectInjected,
  makePracticeKey,
  practiceWallet,
  type Wallet,
} from '#src/chain/wallets.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import { outdated$ } from '#src/signals.ts';
import { bindWallet } from '#src/store/projects/project-proofs.ts';
import { Choice } from '#src/ui/choice.tsx';
import { Note } from '#src/ui/states.tsx';
import { useTask } from '#src/ui/use-task.ts';

export const BINDING_TEXTS = {
  title: t('Connect a wallet to the project'),
  description: t(
    'Scouts stake on this address, and it earns the project’s share. It serves one project, and cannot change once that is submitted.',
  ),
};

/** Signs with any wallet, and leaves whoever is signed in as they are. */
export function BindWallet({
  session,
  project,
}: {
  session: SignedIn;
  project: Project;
}): ReactNode {
  const { network } = useContest().stake_contract;
  const injected = useSyncExternalStore(onWalletAnnounced, injectedWallets);
  const online = useOnline();
  const { busy, error, problem, run } = useTask();

  function bind(connect: () => Promise<Wallet>): void {
    run(async () => {
      try {
        await bindWallet(session.store, api, project.id, await connect());
      } catch (error) {
        // It may have been bound with the reply lost.
        outdated$.next();
        if (!(error instanceof TransactionError)) throw error;
        const refused = error.failure.reason === 'refused';
        throw new Error(refused ? t('You declined, so nothing was connected.') : WALLET_FAILED, {
          cause: error,
        });
      }
    });
  }

  async function newAddress(): Promise<Wallet> {
    const key = makePracticeKey();
    await session.accounts.device.saveKey({
      ...key,
      origin: 'project',
      keeping: 'due',
      owner: session.user.id,
    });
    // If this fails, the reminder and submitting both ask for it.
    await keepKeys(session, api).catch(console.warn);
    return practiceWallet(key.privateKey, network);
  }

  return (
    <>
      {problem && <Note problem>{problem}</Note>}
      {error?.cause instanceof TransactionError && (
        <OfferToBringBack failure={error.cause.failure} />
      )}
      {!online && <Note>{t('This needs a connection.')}</Note>}
      {busy && <p role="status">{t('Waiting for the signature…')}</p>}
      <fieldset disabled={busy || !online} className="grid min-w-0 grid-cols-1 gap-2">
        {session.user.wallet_address && (
          <Choice
            title={t('The wallet I signed in with')}
            text={shortAddress(session.user.wallet_address)}
            onClick={() => bind(() => ownWallet(session, network))}
          >
            <UserRound />
          </Choice>
        )}
        {injected.map(({ id, name, icon, provider }) => (
          <Choice
            key={id}
            title={name}
            text={t('The account that is selected in it')}
            onClick={() => bind(() => connectInjected(provider, network))}
          >
            {icon ? <img src={icon} alt="" className="size-6" /> : <WalletIcon />}
          </Choice>
        ))}
        {network.is_testnet && (
          <Choice
            title={t('A new practice address')}
            text={t('Made here, and kept with your account’s keys')}
            onClick={() => bind(newAddress)}
          >
            <FlaskConical className="text-accent-text" />
          </Choice>
        )}
      </fieldset>
    </>
  );
}
