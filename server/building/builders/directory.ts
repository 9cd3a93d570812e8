import { and, eq, gt, inArray, type SQL } from 'drizzle-orm';
import type { BuilderPage } from '#domain/api/types.ts';
import type { BuilderOrder } from '#domain/building/builder-order.ts';
import { POOL_KIND } from '#domain/points/staking.ts';
import { readListings } from '#server/contest/lists/read-listings.ts';
import { builderListings as listings } from '#server/contest/lists/tables.ts';
import { isWallet } from '#server/identity/passport/own-wallet.ts';
import { readBuilderCards } from '#server/people/profiles/cards.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { signInRequired } from '#server/platform/http/api-error.ts';
import type { Order, PageQuery } from '#server/platform/http/paging.ts';
import type { Services } from '#server/platform/services.ts';
import { pools, positions } from '#server/points/staking/tables.ts';

interface DirectoryQuery extends PageQuery {
  order_by: BuilderOrder;
  search?: string;
  staked_only?: boolean;
  achievement_count?: number;
}

// All pools share one yield per unit of weight, so the order by weight is the order by APR.
// `searchBuilders` sorts a saved directory by the same keys.
const ORDERS: Record<BuilderOrder, Omit<Order, 'name'>> = {
  '-user_state__active_score': { key: listings.activeScore, tie: listings.id, descending: true },
  '-user_state__rising': { key: listings.rising, tie: listings.id, descending: true },
  '-user_state__est_apy': { key: listings.weight, tie: listings.poolId, descending: true },
  user_state__est_apy: { key: listings.weight, tie: listings.poolId, descending: false },
  '-user_state__total_staking': {
    key: listings.totalStaked,
    tie: listings.poolId,
    descending: true,
  },
  user_state__total_staking: { key: listings.totalStaked, tie: listings.poolId, descending: false },
};

export async function readDirectory(
  services: Services,
  query: DirectoryQuery,
  viewer: Viewer | undefined,
): Promise<BuilderPage> {
  const { db } = services;
  const directory = {
    table: listings,
    kind: POOL_KIND.builder,
    order: { name: query.order_by, ...ORDERS[query.order_by] },
    list: 'builders' as const,
    narrowedTo: query.staked_only ? stakedOn(db, viewer) : undefined,
  };
  return readListings(db, query, directory, async (ids) => {
    const options = { viewer, achievementCount: query.achievement_count };
    const found = await readBuilderCards(services, ids, options);
    const cards = new Map(found.map(({ card }) => [card.user_staking?.builder_id, card]));
    return ids.flatMap((id) => {
      const card = cards.get(id);
      if (!card?.user_staking) return [];
      const { total_staked } = card.user_staking;
      return { id, user_id: card.user_id, total_staked, user_card: card };
    });
  });
}

function stakedOn(db: Db, viewer: Viewer | undefined): SQL {
  if (!viewer) throw signInRequired();
  const held = db
    .select({ id: pools.id })
    .from(positions)
    .innerJoin(pools, and(eq(pools.kind, positions.kind), eq(pools.address, positions.target)))
    .where(and(isWallet(positions.account, viewer.address), gt(positions.amount, 0n)));
  return inArray(listings.poolId, held);
}
