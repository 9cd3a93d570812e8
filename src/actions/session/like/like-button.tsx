import { useMachine } from '@xstate/react';
import { Heart } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { t } from '#domain/language/t.ts';
import { formatCount } from '#domain/text/display.ts';
import { inspector } from '#machines/inspector.ts';
import { likeMachine } from '#machines/like.ts';
import { serverNow } from '#src/queries/server.ts';
import { useOnline, wakeDrain } from '#src/queries/sync.tsx';
import type { Store } from '#src/store/database/database.ts';
import { setLiked } from '#src/store/feed/feed-actions.ts';
import type { ShownPost } from '#src/store/feed/feed-view.ts';
import { Button } from '#src/ui/button.tsx';
import { useClicked } from '#src/ui/use-clicked.ts';
import { kept } from '../outbox/record.ts';
import { WaitingTag } from '../outbox/waiting-tag.tsx';
import { useGate } from '../sign-in/gate.tsx';

export function LikeButton({ post }: { post: ShownPost }): ReactNode {
  const gate = useGate();
  const online = useOnline();
  // The gate's store, as a visitor's click lands in an account that did not exist at the render.
  const store = useRef<Store>(null);
  const [is_liked, click] = useClicked(post.is_liked);
  const [state, send] = useMachine(
    likeMachine.provide({
      actions: {
        appendIntent(_, { liked }) {
          if (store.current) click(liked, kept(setLiked(store.current, post, liked, serverNow())));
        },
        wakeDrain,
      },
    }),
    inspector,
  );
  const holds = post.like_in_outbox;
  useEffect(() => send({ type: 'OUTBOX', holds }), [send, holds]);

  const like_cnt = post.like_cnt + Number(is_liked) - Number(post.is_liked);
  return (
    <>
      <Button
        variant="ghost"
        aria-pressed={is_liked}
        aria-label={t('Like, {like_cnt, plural, one {# like} other {# likes}}', { like_cnt })}
        className="px-2! tabular-nums transition-none! aria-pressed:text-accent-text"
        onClick={() =>
          gate(
            (session) => {
              store.current = session.store;
              send({ type: 'CLICK', liked: !is_liked });
            },
            { kind: 'like', post },
          )
        }
      >
        <Heart className={is_liked ? 'fill-current' : ''} />
        {formatCount(like_cnt)}
      </Button>
      {state.matches('waiting') && !online && !post.waiting && <WaitingTag />}
    </>
  );
}
