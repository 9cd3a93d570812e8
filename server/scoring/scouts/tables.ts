import {
  boolean,
  doublePrecision,
  index,
  integer,
  primaryKey,
  smallint,
  text,
} from 'drizzle-orm/pg-core';
import type { BoardPeriod } from '#domain/api/types.ts';
import { address, epochMs, schema } from '#server/platform/db/columns.ts';

/** A whole week of the contest that has begun. */
export const scoredWeeks = schema.table('scored_weeks', {
  weekStart: epochMs().primaryKey(),
  /** Rises when the mirror's stakes for it change. */
  stakeChanges: integer().notNull().default(0),
  /** Stands for all that its points were made from. Null while they are being made. */
  basis: text(),
  isComplete: boolean().notNull().default(false),
  /** Everyone has been told their rank in it. */
  isAnnounced: boolean().notNull().default(false),
});

const week = () =>
  epochMs()
    .notNull()
    .references(() => scoredWeeks.weekStart, { onDelete: 'cascade' });

/** It outlasts the pool's own weeks, so a builder who leaves takes no points from their scouts. */
export const poolWeeks = schema.table(
  'pool_weeks',
  {
    weekStart: week(),
    kind: smallint().notNull(),
    target: address().notNull(),
    /** Null while the week is unread. */
    score: doublePrecision(),
    indexBefore: doublePrecision().notNull(),
    isFrozen: boolean().notNull(),
  },
  (pool) => [primaryKey({ columns: [pool.weekStart, pool.kind, pool.target] })],
);

/** A stake on the scout's team's pool. Kept by week, so that a later team changes no earlier score. */
export const teamStakes = schema.table(
  'team_stakes',
  {
    weekStart: week(),
    account: address().notNull(),
    kind: smallint().notNull(),
    target: address().notNull(),
  },
  (stake) => [primaryKey({ columns: [stake.weekStart, stake.account, stake.kind, stake.target] })],
);

export const scoutWeeks = schema.table(
  'scout_weeks',
  { weekStart: week(), account: address().notNull(), hundredths: integer().notNull() },
  (scout) => [primaryKey({ columns: [scout.weekStart, scout.account] })],
);

export const scoutBoards = schema.table('scout_boards', {
  period: text().$type<BoardPeriod>().primaryKey(),
  /** Stands for all that its places were made from. */
  basis: text().notNull(),
  weekStart: epochMs(),
});

/** The boards, numbered in advance, so that any page is one short range of an index. */
export const scoutPlaces = schema.table(
  'scout_places',
  {
    period: text().$type<BoardPeriod>().notNull(),
    account: address().notNull(),
    hundredths: integer().notNull(),
    /** From 1. Null for someone who is not ranked: their ranks are those that they would have. */
    place: integer(),
    rank: integer().notNull(),
    rankBefore: integer(),
  },
  (row) => [primaryKey({ columns: [row.period, row.account] }), index().on(row.period, row.place)],
);
