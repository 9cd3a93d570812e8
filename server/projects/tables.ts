import { index, integer, text, uuid } from 'drizzle-orm/pg-core';
import { epochMs, schema } from '../db/columns.ts';
import { users } from '../profiles/tables.ts';

export const projects = schema.table(
  'projects',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    ownerId: uuid()
      .notNull()
      .references(() => users.id),
    /** Always in lower case. */
    projectName: text().notNull().unique(),
    title: text().notNull(),
    introduction: text().notNull().default(''),
    /** `foldForSearch` of the title and the name: write it whenever either changes. */
    searchText: text().notNull(),
    createdAt: epochMs().notNull(),
  },
  (project) => [index().on(project.createdAt, project.id)],
);
