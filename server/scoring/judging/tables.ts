import { boolean, index, integer, jsonb, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Marks } from '#domain/scoring/reviews.ts';
import { projects } from '#server/building/projects/tables.ts';
import { userRef } from '#server/people/profiles/tables.ts';
import { schema } from '#server/platform/db/columns.ts';

export const criteria = schema.table('judging_criteria', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  name: text().notNull(),
  description: text().notNull(),
  weight: integer().notNull(),
});

/** One row, from the first deal on. */
export const dealTerms = schema.table('deal_terms', {
  id: integer().primaryKey().default(1),
  reviewsEach: integer().notNull(),
});

export const judges = schema.table('judges', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  name: text().notNull(),
  /** Empty for all tracks. */
  trackIds: integer().array().notNull().default([]),
  /** Null until the link is opened, unless the organiser named an account. */
  userId: userRef().unique(),
  /** The link made that account. */
  isGuest: boolean().notNull().default(false),
  /** Only the hash is kept, as the link signs a guest in. Null once it is revoked. */
  linkHash: text().unique(),
  /** The `Repeat` key of the request that invited them. */
  repeatHash: text().unique(),
  /** Is dealt nothing. */
  isAbsent: boolean().notNull().default(false),
  isCounted: boolean().notNull().default(true),
});

export type JudgeRow = typeof judges.$inferSelect;

/** A row is never deleted for a redeal: its judge may have scored it on a device that is offline. */
export const reviews = schema.table(
  'reviews',
  {
    judgeId: integer()
      .notNull()
      .references(() => judges.id),
    projectId: integer()
      .notNull()
      .references(() => projects.id, { onDelete: 'cascade' }),
    /** A later deal no longer expects it. It counts all the same if it is finished. */
    isTakenBack: boolean().notNull().default(false),
    hasSteppedBack: boolean().notNull().default(false),
    marks: jsonb().$type<Marks>().notNull().default({}),
    comment: text().notNull().default(''),
    isForTeam: boolean().notNull().default(false),
    note: text().notNull().default(''),
    /** The account that wrote it last. Only that one is shown the note. */
    writerId: userRef(),
    /** Which intent last set each field, and each criterion's mark. */
    stamps: jsonb()
      .$type<Record<string, { stamp: number; client: string | null }>>()
      .notNull()
      .default({}),
    version: integer().notNull().default(1),
  },
  (review) => [
    primaryKey({ columns: [review.judgeId, review.projectId] }),
    index().on(review.projectId),
    index().on(review.writerId),
  ],
);
