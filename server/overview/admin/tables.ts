import { index, integer } from 'drizzle-orm/pg-core';
import { projects } from '#server/building/projects/tables.ts';
import { userRef } from '#server/people/profiles/tables.ts';
import { schema } from '#server/platform/db/columns.ts';

/** What a person's ban did besides, so that lifting it undoes that and nothing else. */
export const banParts = schema.table(
  'ban_parts',
  {
    userId: userRef().notNull(),
    /** The project that it banned. Null stands for the exclusion from prizes. */
    projectId: integer().references(() => projects.id, { onDelete: 'cascade' }),
  },
  (part) => [index().on(part.userId)],
);
