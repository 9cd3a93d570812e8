import type { ReactNode } from 'react';
import { useContest } from '../../queries/contest.ts';
import { useResource } from '../../queries/use-resource.ts';
import { replyTo } from '../../store/resources.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Unloaded } from '../../ui/infinite-list.tsx';
import { useDialogs } from '../dialogs.tsx';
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
      title="This contest is invite-only"
      description="Join its community with your code, and then the builder whitelist."
      onClose={close}
    >
      {value ? (
        <JoinCommunityForm onJoined={retry} />
      ) : (
        <Unloaded failed={!!error} retry={retry} rows={2} />
      )}
    </Dialog>
  );
}
