import { LogIn, TriangleAlert } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { plural } from '#domain/text/display.ts';
import { useGate } from '#src/actions/session/sign-in/gate.tsx';
import { usePracticeWallet } from '#src/actions/session/wallet/use-practice-wallet.ts';
import { useOutbox } from '#src/queries/outbox.ts';
import { useSession } from '#src/queries/session.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import type { StorageTrouble } from '#src/store/database/accounts.ts';
import { Button } from '#src/ui/button.tsx';
import { IdleStakeNotice } from './idle-stake-notice.tsx';
import { Notice } from './notice.tsx';
import { PayoutNotice } from './payout-notice.tsx';
import { UnfinishedNotice } from './unfinished-notice.tsx';

const CorrectionNotices = lazy(() => import('./correction-notices.tsx'));
const KeepNotice = lazy(() => import('./keep-notice.tsx'));
const PushNotice = lazy(() => import('./push-notice.tsx'));
const WalletNotice = lazy(() => import('./wallet-notice.tsx'));

const NOT_KEPT = 'New drafts, waiting changes and practice wallets last only until you reload.';
const STORAGE: Record<StorageTrouble, string> = {
  refused: `This browser refuses storage. ${NOT_KEPT}`,
  full: `This device’s storage is full. ${NOT_KEPT}`,
  wiped:
    'This site’s storage was cleared. Drafts, waiting changes and any practice wallet that was not kept are gone.',
};

/** Strips under the top bar, for what stays true until someone acts. */
export function Notices(): ReactNode {
  const session = useSession();
  const online = useOnline();
  const practice = usePracticeWallet();
  if (!session) return null;
  const { accounts, user } = session;
  return (
    <section aria-label="Notices">
      {accounts.trouble && <StorageNotice key={accounts.trouble} trouble={accounts.trouble} />}
      {!user && <LapsedNotice />}
      {user && (
        <Suspense>
          <CorrectionNotices user={user} />
        </Suspense>
      )}
      {user && <PayoutNotice userId={user.id} />}
      {user && <IdleStakeNotice />}
      {user && <UnfinishedNotice />}
      {user && online && (
        <Suspense>
          <KeepNotice key={user.id} session={{ ...session, user }} />
        </Suspense>
      )}
      {user && online && (
        <Suspense>
          <PushNotice userId={user.id} />
        </Suspense>
      )}
      {user?.wallet_address && practice === null && (
        <Suspense>
          <WalletNotice key={user.id} session={{ ...session, user }} />
        </Suspense>
      )}
    </section>
  );
}

function StorageNotice({ trouble }: { trouble: StorageTrouble }): ReactNode {
  const [read, setRead] = useState(false);
  if (read) return null;
  return (
    <Notice icon={TriangleAlert} text={STORAGE[trouble]}>
      <Button onClick={() => setRead(true)}>OK</Button>
    </Notice>
  );
}

function LapsedNotice(): ReactNode {
  const gate = useGate();
  const { changes = 0, flows = 0 } = useOutbox().lapsed ?? {};
  if (changes + flows === 0) return null;
  const waiting = changes > 0 ? `send ${plural(changes, 'change')}` : 'continue your submission';
  const text = `Your login expired. Sign in to the same account to ${waiting}.`;
  return (
    <Notice icon={LogIn} text={text}>
      <Button onClick={() => gate()}>Sign in again</Button>
    </Notice>
  );
}
