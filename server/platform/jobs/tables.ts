import { sql } from 'drizzle-orm';
import { bigint, index, integer, jsonb, text } from 'drizzle-orm/pg-core';
import { instant, schema } from '../db/columns.ts';

/** Work still to do. A finished job is deleted; one that was given up stays, with its error. */
export const jobs = schema.table(
  'jobs',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    kind: text().notNull(),
    payload: jsonb().$type<object>().notNull(),
    attempts: integer().notNull().default(0),
    /** By the wall clock. While a runner holds the job, this is when its lease ends. */
    runAt: instant().notNull(),
    failedAt: instant(),
    lastError: text(),
  },
  (job) => [index().on(job.runAt).where(sql`${job.failedAt} is null`)],
);
