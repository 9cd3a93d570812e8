import {
  type ComponentProps,
  type ComponentType,
  createElement,
  type ReactNode,
  useEffect,
  useState,
} from 'react';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { type SignedIn, useSession } from '#src/queries/session.tsx';
import { useGate } from './sign-in/gate.tsx';
import type { NextAction } from './sign-in/next-action.ts';

/** Opens a dialog that needs a user, through the sign-in gate. */
export function useSignedInDialog(
  needs?: 'wallet',
): <Props extends { session: SignedIn }>(
  Dialog: ComponentType<Props>,
  props: NoInfer<Omit<Props, 'session'>>,
  nextAction?: NextAction,
) => void {
  const gate = useGate(needs);
  const dialogs = useDialogs();
  return (Dialog, props, nextAction) => {
    const render = (session: SignedIn): ReactNode =>
      createElement(Dialog, { ...props, session } as ComponentProps<typeof Dialog>);
    gate(() => dialogs.open(WhileSignedIn, { render }), nextAction);
  };
}

/** Closes when its user leaves, so that nothing begun by one account is finished by another. */
function WhileSignedIn({ render }: { render(session: SignedIn): ReactNode }): ReactNode {
  const session = useSession();
  const { close } = useDialogs();
  const [owner] = useState(session?.user?.id);
  const user = session?.user && session.user.id === owner ? session.user : null;
  useEffect(() => {
    if (!user) close();
  }, [user, close]);
  return session && user && render({ ...session, user });
}
