import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import type { Signer } from '#machines/sign-in.ts';
import { practiceWallet } from '#src/chain/wallets.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import type { Device, PracticeKey } from '#src/store/database/device.ts';
import { BringBack } from './bring-back.tsx';
import { keyToSignIn } from './find-keys.ts';

interface Props {
  device: Device;
  action: string;
  onFound(signer: Signer): void;
}

/** The keys reach the device only once the server has accepted the wallet. */
export default function BringBackToSignIn({ device, action, onFound }: Props): ReactNode {
  const { network } = useContest().stake_contract;

  async function accept(keys: PracticeKey[]): Promise<void> {
    const { privateKey } = await keyToSignIn(api, keys);
    onFound({
      ...practiceWallet(privateKey, network),
      onAccepted: (userId) => device.saveKeysOf(userId, keys),
    });
  }

  return (
    <section aria-label={t('Bring back a practice wallet')} className="rounded-xl border p-3">
      <h3 className="mb-2 text-name">{t('Bring back a practice wallet')}</h3>
      <BringBack action={action} accept={accept} />
    </section>
  );
}
