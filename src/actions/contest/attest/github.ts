import { api } from '#src/queries/server.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import type { Store } from '#src/store/database/database.ts';
import { loadPage } from '#src/ui/navigation.ts';

export const connectionsResource = replyTo('GET /api/passport/social/connections/', {});

/** Leaves for GitHub, which sends the person back to this page with `flag` set. */
export async function leaveForGithub(
  store: Store,
  { flag, project_id }: { flag?: 'claim_nft' | 'open_submit_modal'; project_id?: number },
): Promise<void> {
  const next = location.pathname + (flag ? `?${flag}=true` : '') + location.hash;
  const { data } = await api.heldTo(store.viewer).call('POST /api/passport/github/login/', {
    body: { process: 'connect', next, project_id },
  });
  loadPage(data.authorize_url);
}
