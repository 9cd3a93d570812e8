import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { useContest } from '#src/queries/contest.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Dialog } from '#src/ui/dialog.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { JoinCommunityForm } from './join-community-form.tsx';

/** Asks for a code ahead of its dialog. In an open contest it asks nothing, even of the server. */
export function InvitedOnly({ children }: { children: ReactNode }): ReactNode {
  const { close } = useDialogs();
  const { user_directory_uuid: id, is_invite_only, has_joined_whitelist } = useContest();
  const isAsked = is_invite_only && !has_joined_whitelist;
  const event = replyTo('GET /api/event/events-published/{id}/', { params: { id } });
  const { value, error, retry } = useResource(isAsked ? event : null);
  if (!isAsked || value?.user_score) return children;
  return (
    <Dialog
      title={t('This contest is invite-only')}
      description={t('Join its community with your code, and then the builder whitelist.')}
      onClose={close}
    >
      {value ? (
        <JoinCommunityForm onJoined={retry} />
      ) : (
        <Unloaded error={error} retry={retry} rows={2} />
      )}
    </Dialog>
  );
}
