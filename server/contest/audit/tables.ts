import { index, integer, text } from 'drizzle-orm/pg-core';
import type { AuditedAction } from '#domain/contest/console.ts';
import { userRef } from '#server/people/profiles/tables.ts';
import { epochMs, schema } from '#server/platform/db/columns.ts';

/** Rows are only ever added, by `audited`. */
export const auditLog = schema.table(
  'audit_log',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    actorId: userRef().notNull(),
    at: epochMs().notNull(),
    action: text().$type<AuditedAction>().notNull(),
    /** In words, so that it outlasts the thing that it names. */
    target: text().notNull(),
    reason: text(),
    /** Whom it was done to. They see the action, the target and the reason, but not the actor. */
    subjectId: userRef(),
    /** The request's `Repeat`, if it had one. */
    repeatKey: text().unique('audit_log_once'),
    repeatDigest: text(),
  },
  (entry) => [index().on(entry.subjectId, entry.id)],
);
