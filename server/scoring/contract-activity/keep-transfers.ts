import { inArray } from 'drizzle-orm';
import { union } from 'drizzle-orm/pg-core';
import { projects } from '#server/building/projects/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Transfer } from '#server/platform/chain/blocks.ts';
import type { Db } from '#server/platform/db/database.ts';
import { gasTransfers } from './tables.ts';

/** A statement takes only so many parameters. */
const AT_ONCE = 1000;

/** Keeps what any account or project sent, because its sender may join a team later. */
export async function keepTransfers(tx: Db, transfers: Transfer[]): Promise<void> {
  for (let from = 0; from < transfers.length; from += AT_ONCE) {
    const some = transfers.slice(from, from + AT_ONCE);
    const senders = some.map(({ sender }) => sender);
    const wallets = await union(
      tx.select({ wallet: users.address }).from(users).where(inArray(users.address, senders)),
      tx
        .select({ wallet: projects.wallet })
        .from(projects)
        .where(inArray(projects.wallet, senders)),
    );
    const known = new Set(wallets.map(({ wallet }) => wallet?.toLowerCase()));
    const ours = some.filter(({ sender }) => known.has(sender.toLowerCase()));
    if (ours.length > 0) await tx.insert(gasTransfers).values(ours).onConflictDoNothing();
  }
}
