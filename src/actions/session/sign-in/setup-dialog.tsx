import type { ReactNode } from 'react';
import { USERNAME_RULE } from '#domain/people/username.ts';
import { Form, VERBATIM } from '#src/actions/basic/forms/form.tsx';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { Dialog } from '#src/ui/dialog.tsx';

export function SetupDialog({ session, skip }: { session: SignedIn; skip(): void }): ReactNode {
  const { user, accounts } = session;
  return (
    <Dialog
      title="Choose your names"
      description="Everyone sees them. You can keep these, and change them later."
      onClose={skip}
    >
      <Form
        inDialog
        fields={{
          nickname: { label: 'Nickname', dir: 'auto', defaultValue: user.nickname },
          username: {
            ...VERBATIM,
            label: 'Username',
            hint: USERNAME_RULE,
            defaultValue: user.username,
          },
        }}
        action="Continue"
        onSubmit={async (body) => {
          const { data } = await api.call('POST /api/passport/social/user_setup/', { body });
          await accounts.enter(data);
        }}
      />
    </Dialog>
  );
}
