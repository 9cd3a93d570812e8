import { Wallet } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { t } from '#domain/language/t.ts';
import {
  onSolanaWallet,
  type SignedBySolana,
  type SolanaWallet,
  signSolanaLogin,
  solanaWallets,
} from '#src/chain/solana.ts';
import { api } from '#src/queries/server.ts';
import { Button } from '#src/ui/button.tsx';
import { toast } from '#src/ui/toast.ts';
import { useTask } from '#src/ui/use-task.ts';

interface Props {
  label: string;
  onSigned(signed: SignedBySolana): Promise<unknown>;
}

/** One button, or one for each wallet if the browser has several. */
export function SolanaButtons({ label, onSigned }: Props): ReactNode {
  const [wallets, setWallets] = useState(solanaWallets);
  useEffect(() => onSolanaWallet(() => setWallets(solanaWallets())), []);
  const { busy, run } = useTask();

  async function sign(wallet: SolanaWallet | undefined): Promise<void> {
    if (!wallet) return toast('error', t('No Solana wallet was found in this browser.'));
    await signSolanaLogin(api, wallet)
      .then(onSigned)
      .catch((error: Error) => toast('error', error.message));
  }

  return (wallets.length > 0 ? wallets : [undefined]).map((wallet) => (
    <Button key={wallet?.name ?? ''} busy={busy} onClick={() => run(() => sign(wallet))}>
      {!busy && <Wallet />}
      <span className="truncate">{wallets.length > 1 ? `${label}: ${wallet?.name}` : label}</span>
    </Button>
  ));
}
