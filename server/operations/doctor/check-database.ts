import { TlsError } from '#server/platform/db/postgres-settings.ts';
import { compareWithProgram, readMigrationStamp } from '../backup/catalogue.ts';
import { type Deployed, readDeployed } from '../deployment/fixed-settings.ts';
import { readStorage } from '../start/read-storage.ts';
import { describeStorage, exists, type Storage } from '../start/storage.ts';
import { type Finding, failure, failureFrom, fine, warning } from './finding.ts';

const NOTHING: Deployed = { record: undefined, contest: undefined };

/** `deployed` is missing if the database cannot say. Nothing is migrated. */
export async function checkDatabase(
  storage: Storage,
): Promise<{ finding: Finding; deployed?: Deployed }> {
  const name = describeStorage(storage);
  const usable = fine(`${name} ${storage.databaseUrl ? 'answers' : 'serves one process'}.`);
  if (!exists(storage)) return { finding: usable, deployed: NOTHING };
  try {
    return await readStorage(storage, async (db) => {
      const stamp = await readMigrationStamp(db);
      if (!stamp) return { finding: usable, deployed: NOTHING };
      switch (compareWithProgram(stamp)) {
        case 'same':
          return { finding: usable, deployed: await readDeployed(db) };
        case 'older': {
          const mend = 'Take a backup. `buildstake serve` then migrates it.';
          return { finding: warning(`${name} is from an earlier version.`, mend) };
        }
        case 'newer':
          return { finding: failure(`${name} is from a later version.`, 'Upgrade Buildstake.') };
      }
    });
  } catch (error) {
    if (error instanceof TlsError) return { finding: failure(error.problem, error.mend) };
    const mend = storage.databaseUrl
      ? 'Check that PostgreSQL is running, and the host, user, password and name in DATABASE_URL.'
      : undefined;
    return { finding: failureFrom(error, mend) };
  }
}
