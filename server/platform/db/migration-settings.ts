import { fileURLToPath } from 'node:url';
import type { MigrationConfig } from 'drizzle-orm/migrator';

export const migrationSettings: MigrationConfig = {
  // The build copies this folder beside the bundle, so the same relative path holds there.
  migrationsFolder: fileURLToPath(new URL('./migrations', import.meta.url)),
  migrationsSchema: 'buildstake_migrations',
};
