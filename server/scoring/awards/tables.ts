import { sql } from 'drizzle-orm';
import { boolean, index, integer, text } from 'drizzle-orm/pg-core';
import type { Contest } from '#domain/api/types.ts';
import type { WinnerKind } from '#domain/scoring/awards.ts';
import { projects } from '#server/building/projects/tables.ts';
import { userRef } from '#server/people/profiles/tables.ts';
import { instant, schema, wei } from '#server/platform/db/columns.ts';

/** Who won is the organisers' secret until the winners are published. */
export const awards = schema.table('awards', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  name: text().notNull(),
  /** Whole units of the prize, on top of the pool. */
  amount: integer().notNull(),
  trackId: integer(),
  sponsor: text().notNull().default(''),
  /** Null until it is given. It then has a project or a user. */
  kind: text().$type<WinnerKind>(),
  projectId: integer().references(() => projects.id),
  userId: userRef(),
});

export type AwardRow = typeof awards.$inferSelect;

/** One row, once the winners are published. That cannot be taken back. */
export const publications = schema.table('publications', {
  id: integer().primaryKey().default(1),
  publishedAt: instant().notNull(),
});

/**
 * Who gets what of a published award. All that pays or tells a person reads these rows, so none of
 * it can give a winner away early. After a move of a place, one person can have two of one award.
 */
export const awardShares = schema.table(
  'award_shares',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    awardId: integer()
      .notNull()
      .references(() => awards.id),
    userId: userRef().notNull(),
    amount: wei().notNull(),
    publishedAt: instant().notNull(),
    /** The latest settlement counted it. */
    isSettled: boolean().notNull().default(false),
  },
  (share) => [index().on(share.userId)],
);

/** As the owner set it. A team that splits equally has no rows. */
export const teamSplits = schema.table(
  'team_splits',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    projectId: integer()
      .notNull()
      .references(() => projects.id, { onDelete: 'cascade' }),
    userId: userRef().notNull(),
    parts: integer().notNull(),
  },
  (split) => [index().on(split.projectId), index().on(split.userId)],
);

export const isPublished = sql<boolean>`exists (select from ${publications})`;

export const awardStage = sql<Contest['award_stage']>`(case when ${isPublished} then 'published'
  when exists (select from ${awards}) then 'offered' end)`;
