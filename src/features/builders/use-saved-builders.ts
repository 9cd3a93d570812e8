import { searchBuilders } from '../../../domain/builder-search.ts';
import { PAGE_SIZE } from '../../../domain/limits.ts';
import { stakeOn } from '../../../domain/staking.ts';
import { type List, useDepth } from '../../queries/use-list.ts';
import { useStored } from '../../queries/use-stored.ts';
import { savedRead } from '../../store/chain-reads.ts';
import { savedBuilders } from '../../store/directory.ts';
import { type Shown, withFollows } from '../../store/follows.ts';
import type { Filters } from './filters.ts';

type SavedBuilders = Pick<List<Shown>, 'rows' | 'total' | 'hasMore' | 'showMore'> & {
  /** How many builders the device holds, before any filter. */
  searched: number;
};

/** Searches, sorts and filters what is on the device, as the server would. Null reads nothing. */
export function useSavedBuilders(
  filters: Filters | null,
  alreadyShown = 0,
): SavedBuilders | undefined {
  const key = `saved:${JSON.stringify(filters)}`;
  // The list must not shrink under someone who has scrolled down it.
  const [pages, deepen] = useDepth(key, PAGE_SIZE);
  const depth = pages + Math.max(0, alreadyShown - PAGE_SIZE);
  const found = useStored(
    key,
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
  const hasMore = !!found && found.total > found.rows.length;
  return found && { ...found, hasMore, showMore: hasMore ? deepen : null };
}
