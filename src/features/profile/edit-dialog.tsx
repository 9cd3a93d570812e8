import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { t } from '#domain/language/t.ts';
import { profilePath } from '#domain/web/page-paths.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { ProfileForm } from '#src/actions/session/profile/profile-form.tsx';
import type { SignedIn } from '#src/queries/session.tsx';
import { Dialog } from '#src/ui/dialog.tsx';

export default function EditDialog({ session }: { session: SignedIn }): ReactNode {
  const { close } = useDialogs();
  const [path, navigate] = useLocation();
  return (
    <Dialog
      wide
      title={t('Edit profile')}
      description={t('Everyone can see these.')}
      onClose={close}
    >
      <ProfileForm
        session={session}
        onSaved={({ username }) => {
          close();
          if (path !== profilePath(username)) navigate(profilePath(username), { replace: true });
        }}
      />
    </Dialog>
  );
}
