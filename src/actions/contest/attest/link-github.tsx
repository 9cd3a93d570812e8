import { type ReactNode, useState } from 'react';
import { t } from '#domain/language/t.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { kept } from '#src/actions/session/outbox/record.ts';
import { api } from '#src/queries/server.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { useTyped } from '#src/queries/use-typed.ts';
import { outdated$ } from '#src/signals.ts';
import type { Store } from '#src/store/database/database.ts';
import { readFlow, saveFlow } from '#src/store/log/flows.ts';
import { Button } from '#src/ui/button.tsx';
import { Note, SkeletonRows } from '#src/ui/states.tsx';
import { tx } from '#src/ui/tx.tsx';
import { useTask } from '#src/ui/use-task.ts';
import { GistProof } from './gist-proof.tsx';
import { connectionsResource, leaveForGithub } from './github.ts';
import { LostWallet } from './lost-wallet.tsx';

/** Links a GitHub account by OAuth where the contest has it, and always by a public gist. */
export function LinkGithub({ store }: { store: Store }): ReactNode {
  const connections = useResource(connectionsResource).value;
  const { busy, problem, run } = useTask();
  const [wantsGist, setWantsGist] = useState(false);
  const [flow, edit] = useTyped(store, 'attest', {
    read: async () => (await readFlow(store, { kind: 'attest' })) ?? { gist: null },
    save: ({ gist }) => saveFlow(store, { kind: 'attest', gist }),
  });
  if (!connections || !flow) return <SkeletonRows count={1} />;

  const linked = connections.data.find(({ provider }) => provider === 'github');
  const oauth = connections.github_oauth_enabled;
  const byGist = !oauth || wantsGist || flow.gist !== null;

  async function unlink(account: string): Promise<void> {
    const request = { params: { account } };
    await api.call('POST /api/passport/social/{account}/disconnect/', request);
    outdated$.next();
  }

  async function leave(): Promise<void> {
    await kept(saveFlow(store, { kind: 'attest', gist: flow?.gist ?? null }));
    await leaveForGithub(store, { flag: 'claim_nft' });
  }

  return (
    <>
      {linked ? (
        <div className="flex items-center justify-between gap-3 rounded-xl bg-raised py-1.5 pe-1.5 ps-3">
          <p className="truncate">
            {tx('GitHub account {name}', {
              name: <strong className="font-[550]">{linked.name}</strong>,
            })}
          </p>
          <OnlineButton
            variant="ghost"
            busy={busy}
            disabled={linked.is_locked}
            onClick={() => run(() => unlink(linked.id))}
          >
            {t('Unlink')}
          </OnlineButton>
        </div>
      ) : (
        <div className="grid grid-cols-1 gap-2">
          {oauth && (
            <OnlineButton variant="primary" size="large" busy={busy} onClick={() => run(leave)}>
              {t('Continue with GitHub')}
            </OnlineButton>
          )}
          {byGist ? (
            <GistProof gist={flow.gist ?? ''} onType={(gist) => edit({ gist })} />
          ) : (
            <Button variant="ghost" onClick={() => setWantsGist(true)}>
              {t('Prove it with a public gist instead')}
            </Button>
          )}
        </div>
      )}
      {!linked && <LostWallet />}
      {problem && <Note problem>{problem}</Note>}
    </>
  );
}
