import { useMachine } from '@xstate/react';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { STEPS, type StepName } from '#machines/email-sign-in.ts';
import { inspector } from '#machines/inspector.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import type { Session } from '#src/queries/session.tsx';
import { Button } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { useKept } from '#src/ui/use-kept.ts';
import { provideEmailSignIn } from './email-effects.ts';
import type { NextAction } from './next-action.ts';
import { OtherWays } from './other-ways.tsx';
import { TypedStep } from './typed-step.tsx';
import { WalletChoices } from './wallet-choices.tsx';

function headingOf(name: StepName, email: string): [title: string, description: string] {
  const sent = t('We have written to {email}. Enter the code from that mail.', {
    email: email.trim(),
  });
  const headings: Record<StepName, [string, string]> = {
    choose: [t('Sign in'), t('Signing in is free and sends no transaction.')],
    password: [t('Sign in with email'), t('You can link a wallet later, when you want to stake.')],
    register: [t('Create an account'), t('A code by mail confirms that the address is yours.')],
    confirm: [t('Check your mail'), sent],
    forgot: [t('Reset your password'), t('A code by mail lets you choose a new one.')],
    reset: [t('Choose a new password'), `${sent} ${t('Your other devices will be signed out.')}`],
    device: [
      t('Sign in with a code'),
      t('On a device where you are signed in, open Account settings and choose Make a code.'),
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
  const [state, send] = useMachine(provideEmailSignIn(session), inspector);
  // The last form stays up until the session has changed.
  const name = useKept(STEPS.find((step) => state.matches(step))) ?? 'choose';
  const { email, error } = state.context;
  const [title, description] = headingOf(name, email);

  return (
    <Dialog title={title} description={description} onClose={close}>
      {name === 'choose' ? (
        <WalletChoices session={session} process="login" nextAction={nextAction}>
          <OtherWays session={session} nextAction={nextAction} choose={(type) => send({ type })} />
        </WalletChoices>
      ) : (
        <>
          <TypedStep key={name} {...{ name, email, error, send }} busy={state.hasTag('busy')} />
          <Button
            variant="ghost"
            className="justify-self-start"
            onClick={() => send({ type: 'BACK' })}
          >
            <ArrowLeft />
            {t('Back')}
          </Button>
        </>
      )}
    </Dialog>
  );
}
