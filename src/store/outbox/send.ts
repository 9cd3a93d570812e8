import { INTENT_HEADERS } from '#domain/web/headers.ts';
import type { Api } from '#src/api/client.ts';
import type { Store } from '../database/database.ts';
import { aboutPost } from '../feed/feed-cache.ts';
import type { Intent } from '../log/projections.ts';
import type { Acknowledgement } from './change-kind.ts';
import { kindOf } from './changes.ts';

/** Sends a change with the headers that let the server tell a repeated or a late one. */
export async function send(
  store: Store,
  api: Api,
  { seq, change }: Intent,
): Promise<Acknowledgement> {
  const client = await store.client.toCollection().first();
  if (!client) throw new Error('The store has lost its client id.');
  const headers = {
    [INTENT_HEADERS.user]: store.viewer,
    [INTENT_HEADERS.client]: client.id,
    [INTENT_HEADERS.seq]: String(seq),
    ...('stamp' in change && { [INTENT_HEADERS.at]: String(change.stamp) }),
  };
  const sending = kindOf(change).send(change, { store, api, headers });
  return 'postId' in change && change.kind !== 'post'
    ? aboutPost(store, change.postId, sending)
    : sending;
}
