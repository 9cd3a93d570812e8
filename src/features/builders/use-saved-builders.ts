import { searchBuilders } from '../../../domain/builder-search.ts';
import { stakeOn } from '../../../domain/staking.ts';
import { useStored } from '../../queries/use-stored.ts';
import { savedRead } from '../../store/chain-reads.ts';
import { savedBuilders } from '../../store/directory.ts';
import { type Shown, withFollows } from '../../store/follows.ts';
import type { Filters } from './filters.ts';

interface SavedBuilders {
  rows: Shown[];
  total: number;
  /** How many builders the device holds, before any filter. */
  searched: number;
}

/** Searches, sorts and filters what is on the device, as the server would. Null reads nothing. */
export function useSavedBuilders(
  filters: Filters | null,
  depth: number,
): SavedBuilders | undefined {
  return useStored(
    `saved:${JSON.stringify(filters)}`,
    async (store) => {
      const cards = filters ? await savedBuilders(store) : [];
      if (!filters || cards.length === 0) return undefined;
      const holdings = (await savedRead(store, 'holdings'))?.value;
      const matches = searchBuilders(cards, filters).filter(
        ({ user_staking: pool }) =>
          !filters.stakedOnly || (pool && stakeOn(holdings, pool.address)),
      );
      const rows = await withFollows(store, matches.slice(0, depth));
      return { rows, total: matches.length, searched: cards.length };
    },
    depth,
  );
}
