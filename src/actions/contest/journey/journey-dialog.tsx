import { type ReactNode, useState } from 'react';
import type { Step } from '#src/actions/basic/journey-steps.ts';
import { LinkWalletDialog } from '#src/actions/session/sign-in/link-wallet-dialog.tsx';
import type { SignedIn } from '#src/queries/session.tsx';
import { AttestDialog } from '../attest/attest-dialog.tsx';
import { InvitedOnly } from '../join/invited-only.tsx';
import { JoinDialog } from '../join/join-dialog.tsx';
import { NewProjectDialog } from '../project/new-project-dialog.tsx';
import { SubmitDialog } from '../submit/submit-dialog.tsx';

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
