import { defineConfig } from 'drizzle-kit';

export default defineConfig({
  dialect: 'postgresql',
  casing: 'snake_case',
  schema: ['server/platform/db/columns.ts', 'server/**/tables.ts'],
  out: 'server/platform/db/migrations',
});
