import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createDatabase, dropDatabase } from './databases.ts';

/** Where one demo keeps its state. */
export interface DemoData {
  dataFolder: string;
  databaseUrl?: string;
}

/** Empty, or a copy of a stopped demo's. */
export async function createData(template?: DemoData): Promise<DemoData> {
  const dataFolder = await mkdtemp(join(tmpdir(), 'buildstake-test-'));
  if (template) await cp(template.dataFolder, dataFolder, { recursive: true });
  return { dataFolder, databaseUrl: await createDatabase(template?.databaseUrl) };
}

/** A stopped demo: a copy of the one that `npm test` has ready on PGlite, or else one that `start` generates. */
export async function generatedData(start: (data: DemoData) => Promise<{ stop(): Promise<void> }>) {
  const { GENERATED_DEMO, TEST_DATABASE_URL } = process.env;
  if (GENERATED_DEMO && !TEST_DATABASE_URL) return createData({ dataFolder: GENERATED_DEMO });
  const data = await createData();
  await (await start(data)).stop();
  return data;
}

export async function removeData({ dataFolder, databaseUrl }: DemoData) {
  await rm(dataFolder, { recursive: true, force: true });
  await dropDatabase(databaseUrl);
}
