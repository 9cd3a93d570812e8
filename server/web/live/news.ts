import type { Address } from 'viem';
import { notifyOwners } from '#server/people/profiles/notify-owners.ts';
import type { ChainEvent, Mirror } from '#server/platform/chain/events.ts';
import { notify } from '#server/platform/db/database.ts';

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
