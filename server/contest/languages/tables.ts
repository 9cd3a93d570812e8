import { jsonb, text } from 'drizzle-orm/pg-core';
import type { Language } from '#domain/language/languages.ts';
import { schema } from '#server/platform/db/columns.ts';

/** A language without a row is offered, and English is the default until another is. */
export const languageSettings = schema.table('language_settings', {
  code: text().$type<Language>().primaryKey(),
  state: text().$type<'default' | 'offered' | 'hidden'>().notNull(),
  texts: jsonb().$type<Record<string, string>>().notNull().default({}),
});
