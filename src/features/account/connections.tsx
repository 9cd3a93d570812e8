import { lazy, type ReactNode, useState } from 'react';
import { t } from '#domain/language/t.ts';
import ConfirmDialog from '#src/actions/basic/confirm-dialog.tsx';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { GistProof } from '#src/actions/contest/attest/gist-proof.tsx';
import { connectionsResource, leaveForGithub } from '#src/actions/contest/attest/github.ts';
import { LostWallet } from '#src/actions/contest/attest/lost-wallet.tsx';
import { refreshAccount } from '#src/actions/session/sign-in/enter.ts';
import { useGate } from '#src/actions/session/sign-in/gate.tsx';
import { SolanaButtons } from '#src/actions/session/sign-in/solana-buttons.tsx';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import type { SignedBySolana } from '#src/chain/solana.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Button } from '#src/ui/button.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Note } from '#src/ui/states.tsx';
import { Tag } from '#src/ui/tag.tsx';
import { useTask } from '#src/ui/use-task.ts';
import { Row } from './row.tsx';

const RestoreDialog = lazy(() => import('#src/actions/session/wallet/restore-dialog.tsx'));

const PROVIDERS = [
  { id: 'metamask', name: t('Wallet'), use: t('Needed for the faucet, staking and attesting.') },
  { id: 'github', name: 'GitHub', use: t('Needed to compete as a builder, and for prizes.') },
  { id: 'solana', name: 'Solana', use: t('Another way to sign in.') },
] as const;

export function Connections({ session }: { session: SignedIn }): ReactNode {
  const { user, store } = session;
  const dialogs = useDialogs();
  const open = useSignedInDialog();
  const { is_testnet } = useContest().stake_contract.network;
  const linkWallet = useGate('wallet');
  const { busy, problem, run } = useTask();
  const { value: own, error, retry } = useResource(connectionsResource);
  const visible = useResource(
    replyTo('GET /api/passport/users/{id}/accounts/', { params: { id: user.id } }),
  ).value?.data;
  const [gist, setGist] = useState<string | null>(null);

  async function connectSolana(signed: SignedBySolana): Promise<void> {
    const body = { ...signed, process: 'connect' } as const;
    await api.heldTo(store.viewer).call('POST /api/passport/solana/login/', { body });
    await refreshAccount(session);
  }

  const confirm = (account: string, name: string): void =>
    dialogs.open(ConfirmDialog, {
      title: t('Disconnect {name}?', { name }),
      description: t('It will no longer sign you in to this account.'),
      action: t('Disconnect'),
      async onConfirm() {
        const request = { params: { account } };
        await api.call('POST /api/passport/social/{account}/disconnect/', request);
        await refreshAccount(session);
      },
    });

  const connect = {
    metamask: <Button onClick={() => linkWallet()}>{t('Link a wallet')}</Button>,
    github: (
      <>
        {gist === null && (
          <Button variant="ghost" onClick={() => setGist('')}>
            {t('Prove with a gist')}
          </Button>
        )}
        {own?.github_oauth_enabled && (
          <OnlineButton busy={busy} onClick={() => run(() => leaveForGithub(store, {}))}>
            {t('Connect GitHub')}
          </OnlineButton>
        )}
      </>
    ),
    solana: <SolanaButtons label={t('Connect Solana')} onSigned={connectSolana} />,
  };

  return (
    <Panel title={t('Connections')}>
      {!own && <Unloaded error={error} retry={retry} />}
      {own && (
        <ul className="-mx-4 -mb-3">
          {PROVIDERS.map(({ id, name, use }) => {
            const linked = own.data.find(({ provider }) => provider === id);
            const isPublic = linked && visible?.some(({ provider }) => provider === id);
            const text = [linked?.name ?? use, linked?.lock_reason].filter(Boolean).join(' · ');
            return (
              <li key={id} aria-label={name} className="border-t px-4 py-3">
                <Row name={name} tags={isPublic && <Tag>{t('Public')}</Tag>} text={text}>
                  {!linked && connect[id]}
                  {linked && id === 'metamask' && is_testnet && (
                    <Button variant="ghost" onClick={() => open(RestoreDialog, {})}>
                      {t('Bring back a wallet')}
                    </Button>
                  )}
                  {linked && !linked.is_locked && (
                    <Button variant="ghost" onClick={() => confirm(linked.id, linked.name)}>
                      {t('Disconnect')}
                    </Button>
                  )}
                </Row>
                {id === 'github' && !linked && gist !== null && (
                  <div className="mt-3">
                    <GistProof gist={gist} onType={setGist} />
                  </div>
                )}
                {id === 'github' && !linked && <LostWallet />}
                {id === 'github' && problem && <Note problem>{problem}</Note>}
              </li>
            );
          })}
        </ul>
      )}
    </Panel>
  );
}
