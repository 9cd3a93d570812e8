import { integer, text, unique } from 'drizzle-orm/pg-core';
import type { Reportable, ReportCategory } from '#domain/contest/reports.ts';
import { userRef } from '#server/people/profiles/tables.ts';
import { epochMs, schema } from '#server/platform/db/columns.ts';

/** It has no reference to whom it is about, so it is never in that person's download. */
export const reports = schema.table(
  'reports',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    reporterId: userRef().notNull(),
    kind: text().$type<Reportable>().notNull(),
    /** The id of the post, comment, project or user. */
    subject: text().notNull(),
    category: text().$type<ReportCategory>().notNull(),
    note: text().notNull(),
    at: epochMs().notNull(),
    dismissedAt: epochMs(),
  },
  (report) => [unique('reports_once').on(report.reporterId, report.kind, report.subject)],
);
