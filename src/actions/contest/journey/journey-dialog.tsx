import { type ReactNode, useState } from 'react';
import type { SignedIn } from '../../queries/session.tsx';
import { AttestDialog } from '../attest/attest-dialog.tsx';
import { InvitedOnly } from '../join/invited-only.tsx';
import { JoinDialog } from '../join/join-dialog.tsx';
import { NewProjectDialog } from '../project/new-project-dialog.tsx';
import { LinkWalletDialog } from '../sign-in/link-wallet-dialog.tsx';
import { SubmitDialog } from '../submit/submit-dialog.tsx';
import type { Step } from './steps.ts';

export default function JourneyDialog(props: { session: SignedIn; start: Step }): ReactNode {
  const [step, go] = useState(props.start);
  const shared = { session: props.session, go };
  if (step.name !== 'create' && !props.session.user.wallet_address) {
    return <LinkWalletDialog session={props.session} />;
  }
  switch (step.name) {
    case 'attest':
      return <AttestDialog {...shared} kind={step.kind} />;
    case 'join':
      return (
        <InvitedOnly>
          <JoinDialog {...shared} toSubmit={step.toSubmit} />
        </InvitedOnly>
      );
    case 'create':
      return <NewProjectDialog {...shared} />;
    case 'submit':
      return <SubmitDialog {...shared} projectId={step.projectId} />;
  }
}
