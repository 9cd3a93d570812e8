// A proof by GitHub takes a tab of its own, so that the request that waits for it lives on.
import { t } from '#domain/language/t.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { api } from '#src/queries/server.ts';

const CHANNEL = 'proved-at-github';

export async function openGithubTab(): Promise<void> {
  // Browsers allow a new tab only during the click.
  const tab = window.open();
  if (!tab) throw new Error(t('Allow this site to open a new tab, and try again.'));
  try {
    const body = { process: 'prove', next: PAGE_PATHS.account } as const;
    const { data } = await api.call('POST /api/passport/github/login/', { body });
    tab.location.assign(new URL(data.authorize_url, location.href));
  } catch (error) {
    tab.close();
    throw error;
  }
}

/** Returns a way to stop listening. */
export function onProvedAtGithub(listener: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = listener;
  return () => channel.close();
}

/** In that tab, once it is back. */
export function closeGithubTab(): void {
  new BroadcastChannel(CHANNEL).postMessage(null);
  window.close();
}
