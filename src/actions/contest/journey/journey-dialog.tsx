import { useMachine } from '@xstate/react';
import { type ReactNode, useEffect } from 'react';
import { inspector } from '#machines/inspector.ts';
import { journeyMachine, type Step } from '#machines/journey.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { LinkWalletDialog } from '#src/actions/session/sign-in/link-wallet-dialog.tsx';
import type { SignedIn } from '#src/queries/session.tsx';
import { AttestDialog } from '../attest/attest-dialog.tsx';
import { InvitedOnly } from '../join/invited-only.tsx';
import { JoinDialog } from '../join/join-dialog.tsx';
import { NewProjectDialog } from '../project/new-project-dialog.tsx';
import { SubmitDialog } from '../submit/submit-dialog.tsx';

export default function JourneyDialog({
  session,
  start,
}: {
  session: SignedIn;
  start: Step;
}): ReactNode {
  const { close } = useDialogs();
  const hasWallet = !!session.user.wallet_address;
  const [state, tell] = useMachine(journeyMachine.provide({ actions: { close } }), {
    ...inspector,
    input: { step: start, hasWallet },
  });
  useEffect(() => tell({ type: 'WALLET', hasWallet }), [tell, hasWallet]);

  const { step } = state.context;
  const shared = { session, tell };
  switch (state.value) {
    case 'linkingWallet':
      return <LinkWalletDialog session={session} />;
    case 'attesting':
      return step.name === 'attest' && <AttestDialog {...shared} kind={step.kind} />;
    case 'joining':
      return (
        <InvitedOnly>
          <JoinDialog {...shared} />
        </InvitedOnly>
      );
    case 'creating':
      return <NewProjectDialog {...shared} />;
    case 'submitting':
      return step.name === 'submit' && <SubmitDialog {...shared} projectId={step.projectId} />;
    default:
      return null;
  }
}
