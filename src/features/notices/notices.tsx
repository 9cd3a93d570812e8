import { CloudOff, KeyRound, TriangleAlert } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { usePracticeWallet } from '../../actions/wallet/use-practice-wallet.ts';
import { useHoldings } from '../../queries/chain.tsx';
import { useSession } from '../../queries/session.tsx';
import { useOnline } from '../../queries/sync.tsx';
import { useAge } from '../../queries/use-age.ts';
import { useStored } from '../../queries/use-stored.ts';
import { useWaitingChanges } from '../../queries/use-waiting.ts';
import { ONLY, readEntity } from '../../store/cache.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from './notice.tsx';

const WalletNotice = lazy(() => import('./wallet-notice.tsx'));

/** Strips under the top bar, for what stays true until someone acts. */
export function Notices(): ReactNode {
  const session = useSession();
  const online = useOnline();
  const practice = usePracticeWallet();
  const hasSomethingToLose = !!useHoldings()?.staked;
  const user = session?.user;
  return (
    <section aria-label="Notices">
      {!online && <OfflineNotice />}
      {session?.accounts.durable === false && (
        <Notice
          icon={TriangleAlert}
          text="This browser refuses storage. A practice wallet and waiting changes last only until you reload."
        />
      )}
      {online && practice?.key.backup === 'due' && hasSomethingToLose && (
        <Notice icon={KeyRound} text="Your practice wallet exists only in this browser.">
          <Button variant="ghost" onClick={practice.postponeBackup}>
            Later
          </Button>
          <Button onClick={practice.backUp}>Back up</Button>
        </Notice>
      )}
      {session && user && practice === null && (
        <Suspense>
          <WalletNotice key={user.id} session={{ ...session, user }} />
        </Suspense>
      )}
    </section>
  );
}

function OfflineNotice(): ReactNode {
  const contest = useStored('contest', (store) => readEntity(store, 'contest', ONLY));
  const age = useAge(contest?.savedAt);
  const parts = ['Offline', age && `saved ${age}`, useWaitingChanges()];
  return <Notice icon={CloudOff} text={parts.filter(Boolean).join(' · ')} />;
}
