import { useLiveQuery } from 'dexie-react-hooks';
import { FlaskConical, KeyRound, Wallet } from 'lucide-react';
import {
  lazy,
  type ReactNode,
  Suspense,
  useEffect,
  useEffectEvent,
  useState,
  useSyncExternalStore,
} from 'react';
import { t } from '#domain/language/t.ts';
import { shortAddress } from '#domain/points/staking.ts';
import type { WalletChoice } from '#machines/sign-in.ts';
import { injectedWallets, onWalletAnnounced } from '#src/chain/injected.ts';
import { useContest } from '#src/queries/contest.ts';
import type { Session } from '#src/queries/session.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import type { Device } from '#src/store/database/device.ts';
import { Button, Spinner } from '#src/ui/button.tsx';
import { Choice } from '#src/ui/choice.tsx';
import { Note } from '#src/ui/states.tsx';
import type { NextAction } from './next-action.ts';
import { SamplePeople } from './sample-people.tsx';
import { useSignIn } from './use-sign-in.ts';
import { WalletApps } from './wallet-apps.tsx';

const BringBackToSignIn = lazy(() => import('../wallet/bring-back-to-sign-in.tsx'));

interface Props {
  session: Session;
  process: 'login' | 'connect';
  nextAction?: NextAction;
  onSignedIn?(): void;
  /** Other ways in. */
  children?: ReactNode;
}

export function WalletChoices({
  session,
  process,
  nextAction,
  onSignedIn,
  children,
}: Props): ReactNode {
  const contest = useContest();
  const online = useOnline();
  const { step, problem, choose, cancel } = useSignIn(session, process);
  const { device } = session.accounts;
  const isLinking = process === 'connect';
  const finish = useEffectEvent(() => onSignedIn?.());
  useEffect(() => {
    if (step === 'signedIn') finish();
  }, [step]);

  return (
    <>
      {!online && (
        <Note>
          {isLinking ? t('Linking needs a connection.') : t('Signing in needs a connection.')}
        </Note>
      )}
      {problem && <Note problem>{problem}</Note>}
      {step !== 'choosing' && (
        <div className="flex items-center gap-2">
          <Spinner />
          <p role="status" className="flex-1">
            {step === 'connecting'
              ? t('Connecting to your wallet…')
              : t('Waiting for your signature…')}
          </p>
          <Button onClick={cancel}>{t('Cancel')}</Button>
        </div>
      )}
      <fieldset
        disabled={step !== 'choosing' || !online}
        className="grid min-w-0 grid-cols-1 gap-2"
      >
        <InjectedChoices choose={choose} nextAction={nextAction} />
        {contest.stake_contract.network.is_testnet && (
          <PracticeChoices device={device} isLinking={isLinking} choose={choose} />
        )}
        {children}
        {contest.is_demo && !isLinking && <SamplePeople device={device} choose={choose} />}
      </fieldset>
    </>
  );
}

interface ChoicesProps {
  device: Device;
  isLinking: boolean;
  choose(choice: WalletChoice): void;
}

function InjectedChoices({
  choose,
  nextAction,
}: Pick<ChoicesProps, 'choose'> & Pick<Props, 'nextAction'>): ReactNode {
  const wallets = useSyncExternalStore(onWalletAnnounced, injectedWallets);
  const { is_testnet } = useContest().stake_contract.network;
  if (wallets.length === 0 && matchMedia('(pointer: coarse)').matches)
    return <WalletApps nextAction={nextAction} />;
  if (wallets.length === 0 && !is_testnet)
    return <Note>{t('No wallet was found in this browser.')}</Note>;
  return wallets.map(({ id, name, icon }) => (
    <Choice key={id} title={name} onClick={() => choose({ kind: 'injected', id })}>
      {icon ? <img src={icon} alt="" className="size-6" /> : <Wallet />}
    </Choice>
  ));
}

function PracticeChoices({ device, isLinking, choose }: ChoicesProps): ReactNode {
  const [restoring, setRestoring] = useState(false);
  const keys = useLiveQuery(() => device.ownKeys(), [device]);
  const addresses = keys?.length ? keys.map(({ address }) => address) : [undefined];
  return (
    <>
      {addresses.map((address, at) => (
        <Choice
          key={at === 0 ? 'first' : address}
          title={t('Use a practice wallet')}
          text={
            address
              ? t('{address}, on this device', { address: shortAddress(address) })
              : t('A new one. Nothing to install.')
          }
          onClick={() => choose({ kind: 'practice', address })}
        >
          <FlaskConical className="text-accent-text" />
        </Choice>
      ))}
      {isLinking && !!keys?.length && (
        <Choice
          title={t('Make a new practice wallet')}
          text={t('If those above have accounts of their own.')}
          onClick={() => choose({ kind: 'new' })}
        >
          <FlaskConical />
        </Choice>
      )}
      {restoring ? (
        <Suspense>
          <BringBackToSignIn
            device={device}
            action={isLinking ? t('Bring back and link') : t('Bring back and sign in')}
            onFound={(signer) => {
              setRestoring(false);
              choose({ kind: 'broughtBack', signer });
            }}
          />
        </Suspense>
      ) : (
        <Choice
          title={t('Bring back a practice wallet')}
          text={t('With its passkey, code or backup')}
          onClick={() => setRestoring(true)}
        >
          <KeyRound />
        </Choice>
      )}
    </>
  );
}
