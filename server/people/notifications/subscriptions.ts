import { eq, or } from 'drizzle-orm';
import type { InputOf } from '#domain/api/types.ts';
import { type Db, lockUntilCommit } from '#server/platform/db/database.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { canEncryptFor, isPushService } from '#server/platform/push/send.ts';
import type { Services } from '#server/platform/services.ts';
import { pushSubscriptions } from './tables.ts';

const ofLogin = (tokenHash: string) => eq(pushSubscriptions.tokenHash, tokenHash);

/** A browser has one endpoint, so it leaves whichever login had it before. */
export async function subscribe(
  { db, pushStandIn }: Services,
  tokenHash: string,
  { endpoint, keys }: InputOf<'POST /api/notifications/push'>['body'],
): Promise<void> {
  if (!isPushService(endpoint, pushStandIn)) throw refuseField('endpoint', 'unknown_push_service');
  if (!canEncryptFor(keys)) throw refuseField('keys', 'bad_push_keys');
  await db.transaction(async (tx) => {
    await lockUntilCommit(tx, 'push subscriptions');
    await tx
      .delete(pushSubscriptions)
      .where(or(ofLogin(tokenHash), eq(pushSubscriptions.endpoint, endpoint)));
    await tx.insert(pushSubscriptions).values({ tokenHash, endpoint, ...keys });
  });
}

export async function unsubscribe(db: Db, tokenHash: string): Promise<void> {
  await db.delete(pushSubscriptions).where(ofLogin(tokenHash));
}

/** For a browser whose login is replaced by a newer one. */
export async function moveSubscription(db: Db, from: string, tokenHash: string): Promise<void> {
  await db.update(pushSubscriptions).set({ tokenHash }).where(ofLogin(from));
}
