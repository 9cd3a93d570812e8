import { KeyRound } from 'lucide-react';
import { lazy, type ReactNode, useEffect, useEffectEvent } from 'react';
import { t } from '#domain/language/t.ts';
import { sameAddress } from '#domain/points/staking.ts';
import { sayNotSaved } from '#src/actions/session/outbox/record.ts';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { useKeys } from '#src/actions/session/wallet/use-keys.ts';
import { useHoldings } from '#src/queries/chain.tsx';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { belongsTo, isKept, type PracticeKey } from '#src/store/database/device.ts';
import { Button } from '#src/ui/button.tsx';
import { Notice } from './notice.tsx';

const KeepDialog = lazy(() => import('#src/actions/session/wallet/keep-dialog.tsx'));

/** Keeps what needs no asking, and asks for the rest once there is something to lose. */
export default function KeepNotice({ session }: { session: SignedIn }): ReactNode {
  const { user, accounts } = session;
  const open = useSignedInDialog();
  const isBuilder = useContest().has_joined_whitelist;
  const hasSomethingToLose = !!useHoldings()?.staked || isBuilder;
  const keys = useKeys(session)?.filter(({ origin }) => origin !== 'sample') ?? [];
  const own = keys.find(({ address }) => sameAddress(address, user.wallet_address));

  const keepUnasked = useEffectEvent(() =>
    import('#src/actions/session/wallet/keep-keys.ts')
      .then(({ keepKeys }) => keepKeys(session, api))
      .catch(console.warn),
  );
  const standing = keys.length === 0 ? null : own && isKept(own) ? 'kept' : 'held';
  useEffect(() => {
    if (standing) void keepUnasked();
  }, [standing]);

  // A key from release 0.1.0 has been at risk for long, so its owner is asked at once.
  const isDue = (key: PracticeKey): boolean =>
    belongsTo(key, user) && (!key.keeping || (key.keeping === 'due' && hasSomethingToLose));
  const due = keys.filter(isDue);
  const first = own && isDue(own) ? own : due[0];
  if (!first) return null;

  function postpone(): void {
    for (const { address } of due) {
      accounts.device.changeKey(address, { keeping: 'postponed' }).catch(sayNotSaved);
    }
  }

  const text =
    first === own
      ? t('Your practice wallet exists only in this browser.')
      : t('Your project’s practice address exists only in this browser.');
  return (
    <Notice icon={KeyRound} text={text}>
      <Button variant="ghost" onClick={postpone}>
        {t('Later')}
      </Button>
      <Button onClick={() => open(KeepDialog, { practiceKey: first })}>{t('Keep it')}</Button>
    </Notice>
  );
}
