import { BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { OBSTACLES, usePush } from '#src/actions/session/push/use-push.ts';
import { Button } from '#src/ui/button.tsx';
import { remember, useRemembered } from '#src/ui/use-remembered.ts';
import { useTask } from '#src/ui/use-task.ts';
import { Notice } from './notice.tsx';

export default function PushNotice({ userId }: { userId: string }): ReactNode {
  const key = `push_declined:${userId}`;
  const isDeclined = useRemembered(key);
  const { state, turnOn } = usePush();
  const { busy, problem, run } = useTask();
  if (isDeclined || (state !== 'off' && state !== 'ios')) return null;
  const offer = 'Hear when someone backs you, a builder goes quiet or a mission can be claimed.';
  return (
    <Notice
      icon={BellRing}
      text={problem ?? (state === 'ios' ? `${offer} ${OBSTACLES.ios}` : offer)}
    >
      <Button onClick={() => remember(key, 'true')}>No thanks</Button>
      {state === 'off' && (
        <OnlineButton variant="primary" busy={busy} onClick={() => run(turnOn)}>
          Turn on push
        </OnlineButton>
      )}
    </Notice>
  );
}
