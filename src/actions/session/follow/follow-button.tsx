import type { ReactNode } from 'react';
import { debounceTime, Subject } from 'rxjs';
import { t } from '#domain/language/t.ts';
import { SELF_FOLLOW } from '#domain/text/messages.ts';
import { serverNow } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useOnline, wakeDrain } from '#src/queries/sync.tsx';
import { type Shown, setFollowing } from '#src/store/people/follows.ts';
import { Button } from '#src/ui/button.tsx';
import { toast } from '#src/ui/toast.ts';
import { useClicked } from '#src/ui/use-clicked.ts';
import { record } from '../outbox/record.ts';
import { WaitingTag } from '../outbox/waiting-tag.tsx';
import { useGate } from '../sign-in/gate.tsx';

const DEBOUNCE = 300;

const click$ = new Subject<void>();
click$.pipe(debounceTime(DEBOUNCE)).subscribe(wakeDrain);

export function FollowButton({ card, className }: { card: Shown; className?: string }): ReactNode {
  const gate = useGate();
  const online = useOnline();
  const { user_id, nickname } = card;
  const [is_following, click] = useClicked(card.is_following);

  function toggle({ user, store }: SignedIn): void {
    if (user.id === user_id) {
      toast('info', SELF_FOLLOW);
      return;
    }
    const writing = setFollowing(store, card, !is_following, serverNow());
    click(
      !is_following,
      record(writing, () => click$.next()),
    );
  }

  const label = is_following ? t('Following') : t('Follow');
  return (
    <div className={`relative flex flex-col items-end ${className ?? ''}`}>
      <Button
        variant={is_following ? 'ghost' : 'outline'}
        aria-label={
          is_following
            ? t('Following {name}', { name: nickname })
            : t('Follow {name}', { name: nickname })
        }
        title={is_following ? t('Unfollow') : undefined}
        className="relative w-22 transition-none!"
        onClick={() => gate(toggle, { kind: 'follow', card })}
      >
        {/* Contained, so that a new label does not lay the whole list out again. */}
        <span className="absolute inset-0 grid place-items-center contain-strict">{label}</span>
      </Button>
      {card.follow_waiting && !online && (
        <span className="pointer-events-none absolute top-full end-0 flex w-max max-sm:-mt-2.5">
          <WaitingTag />
        </span>
      )}
    </div>
  );
}
