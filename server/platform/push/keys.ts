import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Db } from '../db/database.ts';
import { pushKeys } from './tables.ts';

/** Made when they are first needed. Of two replicas that do so at once, one wins. */
export async function readPushKeys(db: Db): Promise<VapidKeys> {
  const [kept] = await db.select().from(pushKeys);
  if (kept) return kept;
  await db.insert(pushKeys).values(generateVAPIDKeys()).onConflictDoNothing();
  return readPushKeys(db);
}
