import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { KeepWallet } from './keep-wallet.tsx';
import { useUnkeptKey } from './use-keys.ts';

interface Props {
  session: SignedIn;
  /** What would be lost with the wallet. */
  reason: string;
  children: ReactNode;
}

/** Holds back what cannot be undone, while the account's wallet exists only in this browser. */
export function KeptFirst({ session, reason, children }: Props): ReactNode {
  const key = useUnkeptKey(session, [session.user.wallet_address]);
  if (key === undefined) return null;
  if (key === null) return children;
  return (
    <div className="grid grid-cols-1 gap-3 border-t pt-4">
      <div>
        <h3 className="text-name">{t('First, keep your wallet')}</h3>
        <p className="text-muted">{reason}</p>
      </div>
      <KeepWallet session={session} practiceKey={key} />
    </div>
  );
}
