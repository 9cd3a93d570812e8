import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { USERNAME_RULE } from '#domain/people/username.ts';
import { Form, VERBATIM } from '#src/actions/basic/forms/form.tsx';
import { useEdits } from '#src/actions/basic/forms/use-edits.ts';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { PROFILE_DRAFT } from '../profile/profile-draft.ts';

export function SetupDialog({ session, skip }: { session: SignedIn; skip(): void }): ReactNode {
  const { user, accounts } = session;
  const edits = useEdits(user, undefined, PROFILE_DRAFT);
  return (
    <Dialog
      title={t('Choose your names')}
      description={t('Everyone sees them. You can keep these, and change them later.')}
      onClose={skip}
    >
      <Form
        inDialog
        fields={{
          nickname: { label: t('Nickname'), dir: 'auto', ...edits.bind('nickname') },
          username: {
            ...VERBATIM,
            label: t('Username'),
            hint: USERNAME_RULE,
            ...edits.bind('username'),
          },
        }}
        action={t('Continue')}
        onSubmit={async (body) => {
          const { data } = await api.call('POST /api/passport/social/user_setup/', { body });
          edits.settle();
          await accounts.enter(data);
        }}
      />
    </Dialog>
  );
}
