import { useMachine } from '@xstate/react';
import { type ReactNode, useEffect, useState } from 'react';
import type { SubmitProgress } from '#domain/building/journey.ts';
import { t } from '#domain/language/t.ts';
import { inspector } from '#machines/inspector.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import type { StepProps } from '#src/actions/basic/journey-steps.ts';
import { KeepWallet } from '#src/actions/session/wallet/keep-wallet.tsx';
import { useUnkeptKey } from '#src/actions/session/wallet/use-keys.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { useStored } from '#src/queries/use-stored.ts';
import { outdated$ } from '#src/signals.ts';
import { Button } from '#src/ui/button.tsx';
import { Dialog, DialogActions } from '#src/ui/dialog.tsx';
import { Note, SkeletonRows } from '#src/ui/states.tsx';
import { useKept } from '#src/ui/use-kept.ts';
import { BINDING_TEXTS, BindWallet } from '../project/bind-wallet.tsx';
import { CONTRACT_PROOF_TEXTS, ContractProofs } from '../project/contract-proofs.tsx';
import { REPO_PROOF_TEXTS, RepoProofs } from '../project/repo-proofs.tsx';
import { pickerProjects, provideSubmit, whereToStart } from './submit-effects.ts';
import { SubmitForm } from './submit-form.tsx';

const TEXTS = {
  title: t('Submit project'),
  description: t('Scouts can stake on a project once it is in the contest. Submitting is final.'),
};

const KEEPING_TEXTS = {
  title: t('First, keep your wallet'),
  description: t(
    'It exists only in this browser, and cannot change once the project is submitted. Submitting carries on when it is kept.',
  ),
};

export function SubmitDialog({
  projectId,
  ...props
}: StepProps & { projectId?: number }): ReactNode {
  const start = useStored('submit', (store) => whereToStart(store, projectId));
  return start && <Submission {...props} start={start} />;
}

function Submission({ session, tell, start }: StepProps & { start: SubmitProgress }): ReactNode {
  const { store } = session;
  const { close } = useDialogs();
  const [state, send] = useMachine(provideSubmit(store, api, useContest()), {
    ...inspector,
    input: start,
  });
  const { projectId, checks, problems, step: reached } = state.context;
  const projects = useResource(pickerProjects).value ?? [];
  const project = projects.find(({ id }) => id === projectId);
  // While the server is asked, the step that asked stays on screen.
  const busy = state.hasTag('busy');
  const step = useKept(busy ? undefined : state.value);

  const bound = step === 'binding' && !!project?.wallet;
  useEffect(() => {
    if (bound) send({ type: 'BACK' });
  }, [bound, send]);
  useEffect(() => {
    if (step === 'submitted') close();
    if (step === 'notJoined') tell({ type: 'NOT_JOINED' });
  }, [step, close, tell]);
  useEffect(() => {
    const news = outdated$.subscribe(() => send({ type: 'RECHECK' }));
    return () => news.unsubscribe();
  }, [send]);

  // A click that could submit waits here until the wallets are kept.
  const unkept = useUnkeptKey(session, [session.user.wallet_address, project?.wallet?.address]);
  const [held, hold] = useState<Parameters<typeof send>[0] | null>(null);
  const sendOnceKept: typeof send = (event) => {
    const maySubmit = project?.wallet && (event.type === 'SUBMIT' || event.type === 'PROCEED');
    if (maySubmit && unkept !== null) hold(event);
    else send(event);
  };
  useEffect(() => {
    if (!held || unkept !== null) return;
    hold(null);
    send(held);
  }, [held, unkept, send]);

  const actions = (proceed?: string): ReactNode => (
    <DialogActions>
      <Button disabled={busy} onClick={() => send({ type: 'BACK' })}>
        {t('Back')}
      </Button>
      {proceed && (
        <Button variant="primary" busy={busy} onClick={() => sendOnceKept({ type: 'PROCEED' })}>
          {proceed}
        </Button>
      )}
    </DialogActions>
  );

  if (held && unkept) {
    return (
      <Dialog key="keeping" {...KEEPING_TEXTS} onClose={close}>
        <KeepWallet key={unkept.address} session={session} practiceKey={unkept} />
        <Button onClick={() => hold(null)}>{t('Do not submit yet')}</Button>
      </Dialog>
    );
  }
  if (project && step === 'binding') {
    return (
      <Dialog key={step} {...BINDING_TEXTS} onClose={close}>
        <BindWallet session={session} project={project} />
        {actions()}
      </Dialog>
    );
  }
  if (project && step === 'provingRepos') {
    return (
      <Dialog key={step} {...REPO_PROOF_TEXTS} onClose={close}>
        <RepoProofs store={store} projectId={project.id} checks={checks} flag="open_submit_modal" />
        {actions(t('Check again and submit'))}
      </Dialog>
    );
  }
  if (project && step === 'provingContracts') {
    const proved = project.on_chain_links.every((link) => link.is_verified);
    return (
      <Dialog key={step} {...CONTRACT_PROOF_TEXTS} onClose={close}>
        <ContractProofs store={store} project={project} />
        {actions(proved ? t('Submit') : t('Submit and verify later'))}
      </Dialog>
    );
  }
  return (
    <Dialog {...TEXTS} onClose={close}>
      {step === 'choosing' ? (
        <SubmitForm
          {...{ session, tell, projects, busy }}
          send={sendOnceKept}
          context={state.context}
        />
      ) : step === 'unverified' ? (
        <>
          <Note problem>{problems.other}</Note>
          {actions(t('Retry'))}
        </>
      ) : step === 'unreachable' ? (
        <>
          <Note problem>{t('Failed to get submitted status.')}</Note>
          {reached === 'submitting' && (
            <Note>
              {t('Your submission may have arrived. You will see once the server answers.')}
            </Note>
          )}
          <DialogActions>
            <Button onClick={() => tell({ type: 'NEW_PROJECT' })}>{t('New Project')}</Button>
            <Button variant="primary" busy={busy} onClick={() => send({ type: 'RECHECK' })}>
              {t('Retry')}
            </Button>
          </DialogActions>
        </>
      ) : (
        <SkeletonRows count={3} />
      )}
    </Dialog>
  );
}
