import { useState } from 'react';
import type { InputOf } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { PUSH_STAND_IN_PATH } from '#domain/web/page-paths.ts';
import { useInstallState } from '#src/actions/basic/install/install.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { useUser } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { wallet$ } from '#src/signals.ts';
import { onboardingResource } from '#src/store/cache/resources.ts';
import { remember, useRemembered } from '#src/ui/use-remembered.ts';
import { endPush, PUSH_OWNER } from './device.ts';

type Subscription = InputOf<'POST /api/notifications/push'>['body'];

/** Why push cannot be turned on here. */
export const OBSTACLES = {
  early: t('You can turn on push once you have staked or submitted a project.'),
  ios: t(
    'On an iPhone or iPad, push needs the installed app. Choose Share, then Add to Home Screen, and open it from there.',
  ),
  unsupported: t('This browser has no push.'),
  blocked: t('This browser blocks notifications from this site. Allow them in its site settings.'),
};

interface Push {
  state: keyof typeof OBSTACLES | 'on' | 'off';
  /** Call it from a tap: browsers ask for permission only then. */
  turnOn(): Promise<void>;
  turnOff(): Promise<void>;
}

async function subscribeBrowser(): Promise<Subscription> {
  const { data } = await api.call('GET /api/notifications/settings', {});
  const worker = await navigator.serviceWorker.getRegistration();
  if (!worker?.active) throw new Error(t('The app is still being saved. Try again in a moment.'));
  // One from before may be bound to another server's key.
  await endPush();
  const options = { userVisibleOnly: true, applicationServerKey: data.push_key };
  return (await worker.pushManager.subscribe(options)).toJSON() as Subscription;
}

async function subscribeStandIn(): Promise<Subscription> {
  return (await fetch(PUSH_STAND_IN_PATH, { method: 'POST' })).json();
}

export function usePush(): Push {
  const user = useUser();
  const { is_demo } = useContest();
  const steps = useResource(onboardingResource, wallet$).value;
  const isOwner = useRemembered(PUSH_OWNER) === user?.id;
  const install = useInstallState();
  const [, setAnswer] = useState('');
  const permission = globalThis.Notification?.permission;

  function state(): Push['state'] {
    if (isOwner && permission === 'granted') return 'on';
    if (!steps?.has_staked && !steps?.has_submitted_project) return 'early';
    if (install === 'ios') return 'ios';
    if (!permission || !('PushManager' in window)) return 'unsupported';
    return permission === 'denied' ? 'blocked' : 'off';
  }

  return {
    state: state(),
    async turnOn() {
      const answer = await Notification.requestPermission();
      setAnswer(answer);
      if (answer !== 'granted') return;
      const body = await (is_demo ? subscribeStandIn() : subscribeBrowser());
      await api.call('POST /api/notifications/push', { body });
      remember(PUSH_OWNER, user?.id ?? '');
    },
    async turnOff() {
      await api.call('DELETE /api/notifications/push', {});
      await endPush();
    },
  };
}
