import { inArray, or, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import { projects } from '#server/building/projects/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { notifyUsers } from '#server/platform/db/database.ts';
import { users } from './tables.ts';

/** Tells whoever has one of these wallets, as their own or as a project's. */
export async function notifyOwners(tx: Db, wallets: Address[]): Promise<void> {
  if (wallets.length === 0) return;
  const owners = tx
    .select({ id: projects.ownerId })
    .from(projects)
    .where(inArray(projects.wallet, wallets));
  const found = await tx
    .select({ id: users.id })
    .from(users)
    .where(or(inArray(users.address, wallets), sql`${users.id} = any(array(${owners}))`));
  await notifyUsers(
    tx,
    found.map(({ id }) => id),
  );
}
