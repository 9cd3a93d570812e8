import { integer, jsonb, text, uuid } from 'drizzle-orm/pg-core';
import type { Brand } from '#domain/api/types.ts';
import { bytes, schema } from '#server/platform/db/columns.ts';

/** One row, from the first change on. A text that is not set is empty. */
export const branding = schema.table('branding', {
  id: integer().primaryKey().default(1),
  name: text().notNull().default(''),
  /** As `#rrggbb`. */
  accent: text().notNull().default(''),
  logoId: uuid(),
  heroId: uuid(),
  rules: text().notNull().default(''),
  questions: text().notNull().default(''),
  conduct: text().notNull().default(''),
  sponsors: jsonb().$type<Brand['sponsors']>().notNull().default([]),
});

/** Copies of uploads under the same ids, so that they outlast their uploader's account. */
export const brandImages = schema.table('brand_images', {
  id: uuid().primaryKey(),
  webp: bytes().notNull(),
});
