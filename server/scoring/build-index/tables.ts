import {
  bigint,
  boolean,
  doublePrecision,
  index,
  integer,
  jsonb,
  primaryKey,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import type { WeekEvidence } from '#domain/api/types.ts';
import type { IndexCounts } from '#domain/scoring/index-rules.ts';
import { projects } from '#server/building/projects/tables.ts';
import { userRef } from '#server/people/profiles/tables.ts';
import { epochMs, schema } from '#server/platform/db/columns.ts';

/** A builder or a submitted project, and where its reading stands. Times are the contest's. */
export const indexSubjects = schema.table(
  'index_subjects',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    userId: userRef().unique(),
    projectId: integer()
      .unique()
      .references(() => projects.id, { onDelete: 'cascade' }),
    /** Keeps the ids of a builder's activity posts from being guessed, and taken first. */
    salt: uuid().notNull().defaultRandom(),
    /** Weeks that ended before this are read on the newcomers' quota. */
    enrolledAt: epochMs().notNull(),
    /** Rises when a turn ends or is asked for. A turn that resumes skips the weeks that bear it. */
    turn: integer().notNull().default(1),
    /** Null once the contest's last week has been read. */
    turnAt: epochMs(),
    /** Someone is waiting for this turn, so it goes first. */
    isAwaited: boolean().notNull().default(true),
    askedAt: epochMs(),
    /** By the wall clock: when a turn that was cut short may go on. */
    retryAt: epochMs(),
    /** Why it was cut short, as a sentence. */
    problem: text(),
    /** The start of the newest week in the index as it stands. */
    newestWeek: epochMs(),
    readAt: epochMs(),
  },
  (subject) => [index().on(subject.turnAt)],
);

export type Subject = typeof indexSubjects.$inferSelect;

/** A week that was read. Its scores are stored, so new rules leave a frozen one alone. */
export const indexWeeks = schema.table(
  'index_weeks',
  {
    subjectId: integer()
      .notNull()
      .references(() => indexSubjects.id, { onDelete: 'cascade' }),
    weekStart: epochMs().notNull(),
    counts: jsonb().$type<IndexCounts>().notNull(),
    effort: doublePrecision().notNull(),
    quality: doublePrecision().notNull(),
    impact: doublePrecision().notNull(),
    score: doublePrecision().notNull(),
    rulesVersion: integer().notNull(),
    /** Its `not_counted` holds only the repositories that could not be read. */
    evidence: jsonb().$type<Pick<WeekEvidence, 'counted' | 'left_out' | 'not_counted'>>().notNull(),
    isFrozen: boolean().notNull(),
    turn: integer().notNull(),
    readAt: epochMs().notNull(),
  },
  (week) => [primaryKey({ columns: [week.subjectId, week.weekStart] })],
);

/** One row: the requests spent on newcomers' pasts in the latest hour that had any. */
export const backfillSpending = schema.table('backfill_spending', {
  id: integer().primaryKey().default(1),
  /** By the wall clock, counted from 1970. */
  hour: bigint({ mode: 'number' }).notNull(),
  requests: integer().notNull(),
});
