import { lazy, type ReactNode, Suspense } from 'react';
import { useMailLanguage } from '#src/actions/session/language/use-mail-language.ts';
import { usePracticeWallet } from '#src/actions/session/wallet/use-practice-wallet.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import CorrectionNotices from './correction-notices.tsx';
import { IdleStakeNotice } from './idle-stake-notice.tsx';
import KeepNotice from './keep-notice.tsx';
import { PayoutNotice } from './payout-notice.tsx';
import PushNotice from './push-notice.tsx';
import { UnfinishedNotice } from './unfinished-notice.tsx';

const WalletNotice = lazy(() => import('./wallet-notice.tsx'));

export default function OwnNotices({ session }: { session: SignedIn }): ReactNode {
  const { user } = session;
  useMailLanguage(session);
  const online = useOnline();
  const practice = usePracticeWallet();
  return (
    <>
      <CorrectionNotices user={user} />
      <PayoutNotice userId={user.id} />
      <IdleStakeNotice />
      <UnfinishedNotice />
      {online && <KeepNotice key={user.id} session={session} />}
      {online && <PushNotice userId={user.id} />}
      {user.wallet_address && practice === null && (
        <Suspense>
          <WalletNotice key={user.id} session={session} />
        </Suspense>
      )}
    </>
  );
}
