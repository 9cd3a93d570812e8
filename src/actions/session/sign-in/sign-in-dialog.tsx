import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import type { Session } from '#src/queries/session.tsx';
import { Button } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import type { NextAction } from './next-action.ts';
import { OtherWays } from './other-ways.tsx';
import { type Step, TypedStep } from './typed-step.tsx';
import { WalletChoices } from './wallet-choices.tsx';

function headingOf({ name, email }: Step): [title: string, description: string] {
  const sent = `We have written to ${email.trim()}. Enter the code from that mail`;
  const headings: Record<Step['name'], [string, string]> = {
    choose: ['Sign in', 'Signing in is free and sends no transaction.'],
    password: ['Sign in with email', 'You can link a wallet later, when you want to stake.'],
    register: ['Create an account', 'A code by mail confirms that the address is yours.'],
    confirm: ['Check your mail', `${sent}.`],
    forgot: ['Reset your password', 'A code by mail lets you choose a new one.'],
    reset: ['Choose a new password', `${sent}. Your other devices will be signed out.`],
    device: [
      'Sign in with a code',
      'On a device where you are signed in, open Account settings and choose Make a code.',
    ],
  };
  return headings[name];
}

export function SignInDialog({
  session,
  nextAction,
}: {
  session: Session;
  nextAction?: NextAction;
}): ReactNode {
  const { close } = useDialogs();
  const [step, go] = useState<Step>({ name: 'choose', email: '' });
  const { name, email } = step;
  const [title, description] = headingOf(step);
  const before = name === 'password' || name === 'device' ? 'choose' : 'password';

  return (
    <Dialog title={title} description={description} onClose={close}>
      {name === 'choose' ? (
        <WalletChoices session={session} process="login">
          <OtherWays
            session={session}
            nextAction={nextAction}
            type={(name) => go({ name, email })}
          />
        </WalletChoices>
      ) : (
        <>
          <TypedStep key={name} session={session} step={step} go={go} />
          <Button
            variant="ghost"
            className="justify-self-start"
            onClick={() => go({ name: before, email })}
          >
            <ArrowLeft />
            Back
          </Button>
        </>
      )}
    </Dialog>
  );
}
