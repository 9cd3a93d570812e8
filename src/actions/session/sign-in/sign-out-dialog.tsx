import { type ReactNode, useState } from 'react';
import { t } from '#domain/language/t.ts';
import { sameAddress, shortAddress } from '#domain/points/staking.ts';
import { formatList } from '#domain/text/display.ts';
import ConfirmDialog from '#src/actions/basic/confirm-dialog.tsx';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import type { SignedIn } from '#src/queries/session.tsx';
import { useStored } from '#src/queries/use-stored.ts';
import { belongsTo, isKept, type PracticeKey } from '#src/store/database/device.ts';
import { Button } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { KeepWallet } from '../wallet/keep-wallet.tsx';
import { useKeys } from '../wallet/use-keys.ts';
import { lossesOf } from './losses.ts';

/** The warning is live, as what waits may be delivered while it is read. */
export default function SignOutDialog(props: { session: SignedIn; losses: string }): ReactNode {
  const { session } = props;
  const { user, accounts } = session;
  const { close } = useDialogs();
  const losses = useStored('losses', lossesOf) ?? props.losses;
  const keys = useKeys(session)?.filter((key) => belongsTo(key, user) && key.origin !== 'sample');
  const [isGivenUp, setIsGivenUp] = useState(false);
  if (!keys) return null;

  const unkept = keys.filter((key) => !isKept(key));
  const first =
    unkept.find(({ address }) => sameAddress(address, user.wallet_address)) ?? unkept[0];
  if (first && !isGivenUp) {
    return (
      <Dialog
        title={t('First, keep your wallet')}
        description={t('Signing out takes {address} off this device, and it exists nowhere else.', {
          address: shortAddress(first.address),
        })}
        onClose={close}
      >
        <KeepWallet key={first.address} session={session} practiceKey={first} />
        <Button variant="ghost" onClick={() => setIsGivenUp(true)}>
          {t('I do not need this wallet')}
        </Button>
      </Dialog>
    );
  }
  const changes =
    losses &&
    t('{losses} on this device will be lost. Sync, in the top bar, has the list.', { losses });
  const wallets = keys.length > 0 && fateOf(unkept);
  return (
    <ConfirmDialog
      title={t('Sign out?')}
      description={[wallets, changes].filter(Boolean).join(' ') || t('Everything has been sent.')}
      action={first ? t('Sign out and lose it') : t('Sign out')}
      onConfirm={() => accounts.signOut(unkept.map(({ address }) => address))}
    />
  );
}

function fateOf(unkept: PracticeKey[]): string {
  if (unkept.length === 0) {
    return t(
      'Your practice wallet leaves this device. You will need your passkey, recovery code or backup file to bring it back.',
    );
  }
  const addresses = formatList(unkept.map(({ address }) => shortAddress(address)));
  return t(
    '{addresses} will be lost for good, with any points and any account that has no other way in.',
    { addresses },
  );
}
