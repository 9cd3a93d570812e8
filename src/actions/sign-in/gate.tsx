import { lazy, type ReactNode, useEffect, useEffectEvent } from 'react';
import { type SignedIn, useSession } from '../../queries/session.tsx';
import { useDialogs } from '../dialogs.tsx';

const SignInDialog = lazy(() => import('./sign-in-dialog.tsx'));

type Action = (session: SignedIn) => void;

/** Runs an action as the signed-in user. A visitor signs in first, and then it carries on. */
export function useGate(): (action?: Action) => void {
  const session = useSession();
  const dialogs = useDialogs();
  return (action) => {
    if (session?.user) action?.({ ...session, user: session.user });
    else dialogs.open(Gate, { action });
  };
}

function Gate({ action }: { action?: Action }): ReactNode {
  const session = useSession();
  const dialogs = useDialogs();
  const carryOn = useEffectEvent(() => {
    dialogs.close();
    if (session?.user) action?.({ ...session, user: session.user });
  });
  const signedIn = !!session?.user;
  useEffect(() => {
    if (signedIn) carryOn();
  }, [signedIn]);
  return session && !signedIn && <SignInDialog session={session} />;
}
