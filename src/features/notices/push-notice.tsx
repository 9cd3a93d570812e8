import { BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { t } from '#domain/language/t.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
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
  // A phone's first screen is for the contest, so there the offer waits for another page.
  const isCrowded = useLocation()[0] === PAGE_PATHS.contest;
  if (isDeclined || (state !== 'off' && state !== 'ios')) return null;
  const offer = t('Hear when someone backs you, a builder goes quiet or a mission can be claimed.');
  return (
    <Notice
      icon={BellRing}
      className={isCrowded ? 'phone:hidden' : ''}
      text={problem ?? (state === 'ios' ? `${offer} ${OBSTACLES.ios}` : offer)}
    >
      <Button onClick={() => remember(key, 'true')}>{t('No thanks')}</Button>
      {state === 'off' && (
        <OnlineButton variant="primary" busy={busy} onClick={() => run(turnOn)}>
          {t('Turn on push')}
        </OnlineButton>
      )}
    </Notice>
  );
}
