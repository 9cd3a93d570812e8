import { index, text } from 'drizzle-orm/pg-core';
import { instant, schema } from '../db/columns.ts';

/** What GitHub last answered. Asking again with the ETag costs no quota while nothing changed. */
export const githubReplies = schema.table(
  'github_replies',
  {
    url: text().primaryKey(),
    /** Empty for a search, which has none. */
    etag: text().notNull(),
    /** JSON, cut down to the fields that are read. */
    body: text().notNull(),
    nextUrl: text(),
    storedAt: instant().notNull(),
  },
  (reply) => [index().on(reply.storedAt)],
);
