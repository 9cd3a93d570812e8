import { sql } from 'drizzle-orm';
import { check, index, integer, text, uuid } from 'drizzle-orm/pg-core';
import { epochMs, schema } from '#server/platform/db/columns.ts';

/** Workshops, grants and the like that the organiser points to. */
export const programs = schema.table(
  'programs',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    title: text().notNull(),
    description: text().notNull(),
    imageUrl: text().notNull(),
    /** The upload behind `imageUrl`, unless that is a drawn cover. */
    imageId: uuid(),
    startsAt: epochMs().notNull(),
    link: text().notNull(),
  },
  (program) => [
    index().on(program.startsAt, program.id),
    check('programs_web_link', sql`link ~ '^https?://'`),
  ],
);
