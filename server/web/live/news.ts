import { inArray, or, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import { projects } from '#server/building/projects/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { ChainEvent, Mirror } from '#server/platform/chain/events.ts';
import { type Db, notify, notifyUsers } from '#server/platform/db/database.ts';

const MARKET: ChainEvent['eventName'][] = ['Staked', 'Unstaked', 'PauseSet'];
const LISTS: ChainEvent['eventName'][] = ['PoolOpened', 'WeightSet'];

function walletsIn(event: ChainEvent): Address[] {
  switch (event.eventName) {
    case 'Staked':
    case 'Unstaked':
      return [event.args.account, event.args.target];
    case 'Claimed':
      return [event.args.account];
    case 'Granted':
    case 'Attested':
      return [event.args.to];
    default:
      return [];
  }
}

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

/** Tells open pages of the events that concern them. */
export const newsMirror: Mirror = {
  async apply(tx, events) {
    const has = (names: string[]): boolean =>
      events.some(({ eventName }) => names.includes(eventName));
    if (has(LISTS)) await notify(tx, 'chain');
    else if (has(MARKET)) await notify(tx, 'market');
    await notifyOwners(tx, [...new Set(events.flatMap(walletsIn))]);
  },

  async rewind(tx) {
    await notify(tx, 'chain');
    await notify(tx, 'contest');
  },
};
