import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { SELF_FOLLOW } from '../../../domain/messages.ts';
import { messageOf } from '../../api/errors.ts';
import { serverNow } from '../../queries/server.ts';
import type { SignedIn } from '../../queries/session.tsx';
import { announceChange, useOnline } from '../../queries/sync.tsx';
import { type Shown, setFollowing } from '../../store/follows.ts';
import { Button } from '../../ui/button.tsx';
import { Tag } from '../../ui/tag.tsx';
import { toast } from '../../ui/toast.ts';
import { useGate } from '../sign-in/gate.tsx';

export function FollowButton({ card, className }: { card: Shown; className?: string }): ReactNode {
  const gate = useGate();
  const online = useOnline();
  const { user_id, nickname, is_following } = card;

  function toggle({ user, store }: SignedIn): void {
    if (user.id === user_id) {
      toast('info', SELF_FOLLOW);
      return;
    }
    setFollowing(store, user_id, !is_following, serverNow()).then(announceChange, (error) =>
      toast('error', `That could not be saved on this device. ${messageOf(error)}`),
    );
  }

  const label = is_following ? 'Following' : 'Follow';
  return (
    <div className={`relative flex flex-col items-end ${className ?? ''}`}>
      <Button
        variant={is_following ? 'ghost' : 'outline'}
        aria-label={`${label} ${nickname}`}
        title={is_following ? 'Unfollow' : undefined}
        className="w-22"
        onClick={() => gate(toggle)}
      >
        {label}
      </Button>
      {card.follow_waiting && !online && (
        <span className="absolute top-full right-0 flex max-sm:-mt-1.5">
          <Tag accent>
            <Clock />
            Waiting to sync
          </Tag>
        </span>
      )}
    </div>
  );
}
