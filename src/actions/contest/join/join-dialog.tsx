import { useMachine } from '@xstate/react';
import { type ReactNode, useEffect } from 'react';
import { merge } from 'rxjs';
import { Link } from 'wouter';
import { named } from '#domain/language/named.ts';
import { t } from '#domain/language/t.ts';
import { formatAmount } from '#domain/text/display.ts';
import { LEFT_CONTEST, NEEDS_ATTESTATION } from '#domain/text/messages.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { inspector } from '#machines/inspector.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import type { StepProps } from '#src/actions/basic/journey-steps.ts';
import { kept } from '#src/actions/session/outbox/record.ts';
import { KeptFirst } from '#src/actions/session/wallet/kept-first.tsx';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { outdated$, serverChanged$ } from '#src/signals.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { endFlow } from '#src/store/log/flows.ts';
import { Button, buttonClass } from '#src/ui/button.tsx';
import { Dialog, DialogActions } from '#src/ui/dialog.tsx';
import { Line } from '#src/ui/figure.tsx';
import { Note, SkeletonRows } from '#src/ui/states.tsx';
import { tx } from '#src/ui/tx.tsx';
import { useKept } from '#src/ui/use-kept.ts';
import { connectionsResource } from '../attest/github.ts';
import { ChangeWalletDialog } from './change-wallet-dialog.tsx';
import { provideJoin } from './join-effects.ts';

const rewardResource = replyTo('GET /api/whitelist/initial-reward', {});
const heldResource = replyTo('GET /api/campaign/campaigns/builder-nfts/', {});

export function JoinDialog({ session, tell }: StepProps): ReactNode {
  const { close } = useDialogs();
  const { store } = session;
  const { name, has_left_contest } = useContest();
  const [state, send] = useMachine(provideJoin(store, api, name), inspector);
  // Asking again changes nothing on screen until it is answered.
  const step = useKept(state.value === 'asking' ? undefined : state.value);
  useEffect(() => {
    const news = merge(serverChanged$, outdated$).subscribe(() => send({ type: 'RECHECK' }));
    return () => news.unsubscribe();
  }, [send]);

  function cancel(): void {
    void kept(endFlow(store, { kind: 'join' }));
    close();
  }

  if (has_left_contest) {
    return (
      <Dialog key="left" title={t('Not eligible')} description={LEFT_CONTEST} onClose={cancel}>
        <DialogActions>
          <Button onClick={cancel}>{t('Done')}</Button>
        </DialogActions>
      </Dialog>
    );
  }
  if (step === 'joined') {
    return (
      <Dialog
        key={step}
        title={t('You have joined the whitelist')}
        description={t('Scouts can stake on you as soon as your pool has opened on the chain.')}
        onClose={close}
      >
        <DialogActions>
          <Link href={PAGE_PATHS.dashboard} className={buttonClass({})} onClick={close}>
            {t('View My Dashboard')}
          </Link>
          <Button variant="primary" onClick={() => tell({ type: 'JOINED' })}>
            {t('Done')}
          </Button>
        </DialogActions>
      </Dialog>
    );
  }
  if (step === 'notEligible') {
    return (
      <Dialog
        key={step}
        title={t('Not eligible yet')}
        description={NEEDS_ATTESTATION}
        onClose={close}
      >
        <DialogActions>
          <Button onClick={cancel}>{t('Cancel')}</Button>
          <Button variant="primary" onClick={() => tell({ type: 'NOT_ATTESTED' })}>
            {t('Go Claim')}
          </Button>
        </DialogActions>
      </Dialog>
    );
  }
  return (
    <Dialog
      title={t('Join the builder whitelist')}
      description={t('Joining is final. Afterwards your wallet and GitHub account cannot change.')}
      onClose={close}
    >
      {!step && <SkeletonRows count={2} />}
      {step === 'unreachable' && (
        <>
          <Note problem>{t('The server could not be asked whether you have joined.')}</Note>
          <Button busy={state.matches('asking')} onClick={() => send({ type: 'RECHECK' })}>
            {t('Retry')}
          </Button>
        </>
      )}
      {(step === 'confirming' || step === 'joining') && (
        <>
          <Terms session={session} />
          <KeptFirst
            session={session}
            reason={t('It exists only in this browser, and your pool can never move to another.')}
          >
            <DialogActions>
              <Button onClick={cancel}>{t('Cancel')}</Button>
              <Button
                variant="primary"
                busy={step === 'joining'}
                onClick={() => send({ type: 'NEXT' })}
              >
                {t('Next')}
              </Button>
            </DialogActions>
          </KeptFirst>
        </>
      )}
    </Dialog>
  );
}

function Terms({ session: { user } }: { session: SignedIn }): ReactNode {
  const { open, close } = useDialogs();
  const reward = useResource(rewardResource).value;
  const connections = useResource(connectionsResource).value?.data;
  const attestation = useResource(heldResource).value?.data.find(({ kind }) => kind === 'builder');
  const github = connections?.find(({ provider }) => provider === 'github');
  return (
    <div className="grid grid-cols-1 gap-3 rounded-xl bg-raised p-3">
      <div className="flex flex-wrap items-center gap-2">
        <p className="min-w-0 grow basis-[11rem]">
          <span className="block text-muted">{t('Your pool and rewards go to')}</span>
          <code className="wrap-anywhere text-caption">{user.wallet_address}</code>
        </p>
        <Button variant="outline" onClick={() => open(ChangeWalletDialog, {})}>
          {t('Edit address')}
        </Button>
      </div>
      {connections && !github && (
        <Note>
          {tx('First <link>link the GitHub account</link> that you attested with.', {
            link: (text) => (
              <Link
                href={PAGE_PATHS.account}
                className="text-accent-text underline"
                onClick={close}
              >
                {text}
              </Link>
            ),
          })}
        </Note>
      )}
      <dl className="grid gap-2 empty:hidden">
        {attestation && <Line label={t('This wallet holds')}>{named(attestation.title)}</Line>}
        {github && (
          <Line label={t('GitHub account')}>
            <span className="normal-nums">{github.name}</span>
          </Line>
        )}
        {reward?.initial_reward_enabled && (
          <Line label={t('Reward for joining')}>
            <span className="text-success">
              +{formatAmount(BigInt(reward.initial_reward_amount))} BP
            </span>
          </Line>
        )}
      </dl>
    </div>
  );
}
