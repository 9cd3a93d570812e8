import { index, integer, jsonb, text, unique } from 'drizzle-orm/pg-core';
import type { Availability, Section } from '#domain/people/profile.ts';
import type { EntryFields, ListName } from '#domain/people/profile-lists.ts';
import { schema } from '#server/platform/db/columns.ts';
import { userRef } from '../profiles/tables.ts';

/** A user has no row until they change one of these. */
export const resumes = schema.table('resumes', {
  userId: userRef({ onDelete: 'cascade' }).primaryKey(),
  about: text().notNull().default(''),
  availability: text().$type<Availability>().notNull().default('none'),
  hidden: text().array().$type<Section[]>().notNull().default([]),
});

export const entries = schema.table(
  'resume_entries',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    userId: userRef({ onDelete: 'cascade' }).notNull(),
    list: text().$type<ListName>().notNull(),
    /** `entryKey` of the fields: the same for two entries that say the same. */
    key: text().notNull(),
    fields: jsonb().$type<EntryFields>().notNull(),
  },
  (entry) => [
    unique('resume_entries_once').on(entry.userId, entry.list, entry.key),
    index().on(entry.list, entry.key),
  ],
);
