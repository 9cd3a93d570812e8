import { bigint, index, integer, primaryKey, text } from 'drizzle-orm/pg-core';
import { epochMs, schema } from '#server/platform/db/columns.ts';
import { userRef } from '../profiles/tables.ts';

export const viewTotals = schema.table('profile_view_totals', {
  userId: userRef({ onDelete: 'cascade' }).notNull().primaryKey(),
  views: integer().notNull().default(0),
  shares: integer().notNull().default(0),
});

/** What has been counted in the last week, so that nothing is counted twice. */
export const views = schema.table(
  'profile_views',
  {
    userId: userRef({ onDelete: 'cascade' }).notNull(),
    type: text().$type<'view' | 'share'>().notNull(),
    /** UTC days since 1970, by the wall clock. */
    day: integer().notNull(),
    /** A hash that differs by day and by profile, so that rows cannot be joined into a trail. */
    mark: text().notNull(),
  },
  (view) => [
    primaryKey({ columns: [view.userId, view.type, view.day, view.mark] }),
    index().on(view.day),
  ],
);

export const visits = schema.table(
  'profile_visits',
  {
    serial: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    userId: userRef({ onDelete: 'cascade' }).notNull(),
    visitorId: userRef({ onDelete: 'cascade' }).notNull(),
    /** The latest, by the wall clock. */
    visitedAt: epochMs().notNull(),
  },
  (visit) => [
    primaryKey({ columns: [visit.userId, visit.visitorId] }),
    index().on(visit.visitorId),
    index().on(visit.visitedAt),
  ],
);

/** Those who chose to be named to the people whose profiles they open. */
export const namedVisitors = schema.table('named_visitors', {
  userId: userRef({ onDelete: 'cascade' }).primaryKey(),
});
