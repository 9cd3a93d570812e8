import { useLiveQuery } from 'dexie-react-hooks';
import { KeyRound, Wallet } from 'lucide-react';
import { lazy, type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { t } from '#domain/language/t.ts';
import { sameAddress, shortAddress } from '#domain/points/staking.ts';
import { useSignIn } from '#src/actions/session/sign-in/use-sign-in.ts';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { type InjectedWallet, injectedWallets, onWalletAnnounced } from '#src/chain/injected.ts';
import { switchNetwork } from '#src/chain/wallets.ts';
import { useContest } from '#src/queries/contest.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { Button } from '#src/ui/button.tsx';
import { toast } from '#src/ui/toast.ts';
import { remember, useRemembered } from '#src/ui/use-remembered.ts';
import { Notice } from './notice.tsx';

const RestoreDialog = lazy(() => import('#src/actions/session/wallet/restore-dialog.tsx'));

/** Says when the browser's wallet is on another account or network than this login needs. */
export default function WalletNotice({ session }: { session: SignedIn }): ReactNode {
  const { network } = useContest().stake_contract;
  const { device } = session.accounts;
  const walletId = useLiveQuery(async () => (await device.read('walletId')) ?? null, [device]);
  const wallets = useSyncExternalStore(onWalletAnnounced, injectedWallets);
  const wallet = wallets.find(({ id }) => id === walletId);
  const { account, chainId } = useWalletState(wallet);
  const own = session.user.wallet_address ?? '';
  if (walletId === null && network.is_testnet) return <KeyElsewhere address={own} />;
  if (!wallet || !account) return null;

  if (!sameAddress(account, own)) {
    return <OtherAccount key={account} session={session} walletId={wallet.id} account={account} />;
  }
  if (chainId === undefined || chainId === network.chain_id) return null;
  const complain = (): void =>
    toast('error', t('Your wallet did not switch to {name}.', { name: network.name }));
  return (
    <Notice
      icon={Wallet}
      text={t('Wrong network. This contest runs on {name}.', { name: network.name })}
    >
      <Button onClick={() => switchNetwork(wallet.provider, network).catch(complain)}>
        {t('Switch network')}
      </Button>
    </Notice>
  );
}

function OtherAccount(props: { session: SignedIn; walletId: string; account: string }): ReactNode {
  const { session, walletId: id, account } = props;
  const { step, problem, choose } = useSignIn(session);
  const own = shortAddress(session.user.wallet_address ?? '');
  const text = t('Your wallet changed to {address}. You are signed in as {own}.', {
    address: shortAddress(account),
    own,
  });
  return (
    <Notice icon={Wallet} text={problem ? `${text} ${problem}` : text}>
      <Button busy={step !== 'choosing'} onClick={() => choose({ kind: 'injected', id })}>
        {t('Switch account')}
      </Button>
    </Notice>
  );
}

/** The login came by a code, email or GitHub, none of which brings a key along. */
function KeyElsewhere({ address }: { address: string }): ReactNode {
  const open = useSignedInDialog();
  const dismissed = useRemembered('wallet_elsewhere');
  if (dismissed === address) return null;
  const text = t(
    'If {address} is a practice wallet, its key is not on this device. Bring it back to stake here.',
    { address: shortAddress(address) },
  );
  return (
    <Notice icon={KeyRound} text={text}>
      <Button variant="ghost" onClick={() => remember('wallet_elsewhere', address)}>
        {t('Dismiss')}
      </Button>
      <Button onClick={() => open(RestoreDialog, {})}>{t('Bring it back')}</Button>
    </Notice>
  );
}

function useWalletState(wallet?: InjectedWallet): { account?: string; chainId?: number } {
  const [account, setAccount] = useState<string>();
  const [chainId, setChainId] = useState<number>();
  useEffect(() => {
    if (!wallet) return;
    const { provider } = wallet;
    const onAccounts = ([first]: readonly string[]): void => setAccount(first);
    const onChain = (id: string): void => setChainId(Number(id));
    // A locked wallet answers with no account or an error, and then there is nothing to say.
    provider.request({ method: 'eth_accounts' }).then(onAccounts, () => onAccounts([]));
    provider.request({ method: 'eth_chainId' }).then(onChain, () => setChainId(undefined));
    provider.on('accountsChanged', onAccounts);
    provider.on('chainChanged', onChain);
    return () => {
      provider.removeListener('accountsChanged', onAccounts);
      provider.removeListener('chainChanged', onChain);
    };
  }, [wallet]);
  return { account, chainId };
}
