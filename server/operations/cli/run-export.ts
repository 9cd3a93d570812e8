import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { plural } from '#domain/text/display.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { systemClock } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/database.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { whyNotFinal } from '#server/scoring/results/finality.ts';
import { readVersions, type Settlement } from '#server/scoring/results/settlement.ts';
import { digestOf, readContactSheet, readSheets } from '#server/scoring/results/sheets.ts';
import type { Sheet } from '#server/scoring/results/tables.ts';
import { isScoringBehind } from '#server/scoring/scouts/score-weeks.ts';
import { compareWithProgram, readMigrationStamp } from '../backup/catalogue.ts';
import { readStorage } from '../start/read-storage.ts';
import { describeStorage } from '../start/storage.ts';
import { type ContestFlags, progress, storageOf } from './contest-files.ts';

async function readResults(
  db: Db,
): Promise<{ doubts: string[]; sheets: Sheet[]; versions: Settlement[] }> {
  const stamp = await readMigrationStamp(db);
  if (stamp && compareWithProgram(stamp) !== 'same') {
    throw new StartupError(
      'Another version of Buildstake last ran this database. Export with that one.',
    );
  }
  const [contest] = stamp ? await db.select().from(contests) : [];
  if (!contest) throw new StartupError('This database holds no contest. Check DATABASE_URL.');
  const doubts = await whyNotFinal(db, contest, systemClock.now());
  const versions = await readVersions(db);
  if (versions.length === 0 && (await isScoringBehind(db, systemClock.now()))) {
    doubts.push('scouts.csv is behind. Let the server run for a few minutes, and export again.');
  }
  return {
    doubts,
    sheets: [...(await readSheets(db)), await readContactSheet(db)],
    versions,
  };
}

async function write(folder: string, sheets: Sheet[]): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const { file, rows, csv } of sheets) {
    await writeFile(join(folder, file), csv);
    console.log(`Wrote ${join(folder, file)} (${plural(rows, 'row')})`);
  }
}

export async function runExport(folder: string, flags: ContestFlags): Promise<void> {
  const storage = storageOf(flags);
  progress(`Reading ${describeStorage(storage)}`);
  const { doubts, sheets, versions } = await readStorage(storage, readResults);
  await write(folder, sheets);
  for (const { id, sheets } of versions.slice(0, -1))
    await write(join(folder, `version-${id}`), sheets);
  for (const version of versions) {
    console.log(
      `Version ${version.id}: SHA-256 ${digestOf(version)} ${version.reason ?? ''}`.trim(),
    );
  }
  for (const doubt of doubts) console.log(`Not final: ${doubt}`);
}
