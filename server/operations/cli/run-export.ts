import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { plural } from '../../domain/display.ts';
import { compareWithProgram, readMigrationStamp } from '../backup/catalogue.ts';
import { systemClock } from '../clock.ts';
import { contests } from '../contests/tables.ts';
import type { Db } from '../db/database.ts';
import { whyNotFinal } from '../results/finality.ts';
import { readContactSheet, readSheets } from '../results/sheets.ts';
import type { Sheet } from '../results/tables.ts';
import { readStorage } from '../serve/read-storage.ts';
import { describeStorage } from '../serve/storage.ts';
import { StartupError } from '../startup-error.ts';
import { type ContestFlags, progress, storageOf } from './contest-files.ts';

async function readResults(db: Db): Promise<{ doubts: string[]; sheets: Sheet[] }> {
  const stamp = await readMigrationStamp(db);
  if (stamp && compareWithProgram(stamp) !== 'same') {
    throw new StartupError(
      'Another version of Buildstake last ran this database. Export with that one.',
    );
  }
  const [contest] = stamp ? await db.select().from(contests) : [];
  if (!contest) throw new StartupError('This database holds no contest. Check DATABASE_URL.');
  return {
    doubts: await whyNotFinal(db, contest, systemClock.now()),
    sheets: [...(await readSheets(db)), await readContactSheet(db)],
  };
}

export async function runExport(folder: string, flags: ContestFlags): Promise<void> {
  const storage = storageOf(flags);
  progress(`Reading ${describeStorage(storage)}`);
  const { doubts, sheets } = await readStorage(storage, readResults);
  await mkdir(folder, { recursive: true });
  for (const { file, rows, csv } of sheets) {
    await writeFile(join(folder, file), csv);
    console.log(`Wrote ${join(folder, file)} (${plural(rows, 'row')})`);
  }
  for (const doubt of doubts) console.log(`Not final: ${doubt}`);
}
