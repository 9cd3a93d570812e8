import { bigint, index, integer, text } from 'drizzle-orm/pg-core';
import { epochMs, schema, wei } from '#server/platform/db/columns.ts';

// Only triggers write these tables, in the transaction that changes what they are made from.
// The triggers are in the migrations, from 0003 on.

const listingColumns = () => ({
  /** No foreign key: checking one would have the indexer lock builders and projects. */
  id: integer().primaryKey(),
  poolId: bigint({ mode: 'number' }).notNull(),
  activeScore: integer().notNull(),
  /** `riseOf`, plus 10,000, because a cursor holds no sign. */
  rising: integer().notNull().default(0),
  weight: integer().notNull(),
  totalStaked: wei().notNull(),
  searchText: text().notNull(),
});

/** Each builder in the directory, with whatever it sorts and searches by, so that it joins nothing. */
export const builderListings = schema.table('builder_listings', listingColumns(), (listing) => [
  index('builder_listings_pool').on(listing.poolId),
  index('builder_listings_score').on(listing.activeScore, listing.id),
  index('builder_listings_rising').on(listing.rising, listing.id),
  index('builder_listings_weight').on(listing.weight, listing.poolId),
  index('builder_listings_stake').on(listing.totalStaked, listing.poolId),
]);

/** Likewise for each submitted project. */
export const projectListings = schema.table(
  'project_listings',
  {
    ...listingColumns(),
    trackId: integer(),
    submittedAt: epochMs().notNull(),
  },
  (listing) => {
    const orders = [
      ['score', listing.activeScore, listing.id],
      ['rising', listing.rising, listing.id],
      ['date', listing.submittedAt, listing.id],
      ['weight', listing.weight, listing.poolId],
      ['stake', listing.totalStaked, listing.poolId],
    ] as const;
    return [
      index('project_listings_pool').on(listing.poolId),
      ...orders.flatMap(([name, key, tie]) => [
        index(`project_listings_${name}`).on(key, tie),
        index(`project_listings_track_${name}`).on(listing.trackId, key, tie),
      ]),
    ];
  },
);

/**
 * A list's length is the sum of its entries here. A writer that finds a bucket's row locked adds
 * another, so counting makes nobody wait.
 */
export const tallies = schema.table(
  'tallies',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    list: text().notNull(),
    /** The highest value in a range: of ids, or in the feed of the key that it is sorted by. */
    bucket: bigint({ mode: 'number' }).notNull(),
    entries: integer().notNull(),
  },
  (tally) => [index().on(tally.list, tally.bucket)],
);
