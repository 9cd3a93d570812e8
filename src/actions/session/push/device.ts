// What the browser shows outside the page: the count on the app's icon, and pushes.
import { useEffect } from 'react';
import type { Notification } from '#domain/api/types.ts';
import { useSession } from '#src/queries/session.tsx';
import { remember, useRemembered } from '#src/ui/use-remembered.ts';

/** Holds the id of whoever turned push on in this browser. */
export const PUSH_OWNER = 'push_owner';

/** Pushes that have been read, or taken back, leave the device. Browsers may refuse any of it. */
export async function showOnDevice({
  data,
  unread,
}: {
  data: Notification[];
  unread: number;
}): Promise<void> {
  await navigator.setAppBadge?.(unread).catch(() => {});
  const worker = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  // A tab that is hidden does not listen, so the worker may know more.
  if (document.hidden) return;
  const standing = data.flatMap(({ id, is_read }) => (is_read ? [] : id));
  for (const shown of (await worker?.getNotifications?.()) ?? []) {
    if (!standing.includes(shown.data?.id)) shown.close();
  }
}

export async function endPush(): Promise<void> {
  remember(PUSH_OWNER, '');
  const worker = await navigator.serviceWorker?.getRegistration();
  await (await worker?.pushManager?.getSubscription())?.unsubscribe();
}

/** Signing out ends them at once, also offline, when the server has yet to hear of it. */
export function useOwnersPushesOnly(): void {
  const session = useSession();
  const viewer = session && (session.user?.id ?? '');
  const owner = useRemembered(PUSH_OWNER);
  useEffect(() => {
    if (viewer === '') void showOnDevice({ data: [], unread: 0 });
    if (owner && typeof viewer === 'string' && viewer !== owner) endPush().catch(console.warn);
  }, [viewer, owner]);
}
