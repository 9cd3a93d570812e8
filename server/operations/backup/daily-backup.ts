import { mkdir, readdir, rm, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { dayStartOf } from '#domain/time.ts';
import { describeError } from '#server/platform/redact.ts';
import type { Services } from '#server/platform/services.ts';
import { deployments } from '../deployment/tables.ts';
import { saveBackup, stampOf } from './save-backup.ts';
import { writeBackup } from './write-backup.ts';

export interface BackupPlan {
  folder: string;
  /** How many days' backups to keep. With 0, none is taken. */
  keep: number;
}

/**
 * Takes this UTC day's backup, unless the folder has it, and notes for Health how that went.
 * Replicas take turns: those that share a folder write one backup, and the others one each.
 */
export function backUpDaily(
  services: Services,
  plan: BackupPlan,
  stopping?: AbortSignal,
): Promise<void> {
  const { db } = services;
  return services.exclusively('daily-backup', async () => {
    try {
      const backedUpAt = plan.keep > 0 ? await provideBackup(services, plan, stopping) : null;
      if (backedUpAt !== undefined) {
        await db.update(deployments).set({ backedUpAt, backupFailure: null });
      }
    } catch (error) {
      if (stopping?.aborted) return;
      await db.update(deployments).set({ backupFailure: describeError(error) });
      throw error;
    }
  });
}

/** Resolves to the time of a backup that the database does not know of yet. */
async function provideBackup(
  { db, chain, wallClock }: Services,
  { folder, keep }: BackupPlan,
  stopping?: AbortSignal,
): Promise<Date | undefined> {
  // Another season may use the same folder, and so may the organiser.
  const prefix = `daily-${chain.deployment.staking.slice(2, 10).toLowerCase()}-`;
  const now = wallClock.now();
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const own = (await readdir(folder)).filter((name) => name.startsWith(prefix)).sort();
  const remove = (names: string[]) => Promise.all(names.map((name) => rm(join(folder, name))));
  // Left by a process that was killed.
  await remove(own.filter((name) => name.endsWith('.partial')));

  const earlier = own.filter((name) => name.endsWith('.backup.gz'));
  const name = `${prefix}${stampOf(now)}.backup.gz`;
  const dayOf = (file: string): string => file.slice(prefix.length, prefix.length + 8);
  const [record] = await db.select().from(deployments);
  // A restored database knows of no backup as late as the one that it came from.
  const isKnown = Number(record?.backedUpAt) >= dayStartOf(now);
  if (isKnown && earlier.some((file) => dayOf(file) === dayOf(name))) return undefined;

  await requireRoom(folder, earlier.at(-1));
  await saveBackup(join(folder, name), (file) => writeBackup(db, file, now, stopping));
  const keptDays = [...new Set([name, ...earlier.toReversed()].map(dayOf))].slice(0, keep);
  await remove(earlier.filter((file) => !keptDays.includes(dayOf(file))));
  return new Date(now);
}

/** The database may be on the same disk. */
async function requireRoom(folder: string, last: string | undefined): Promise<void> {
  const { bavail, bsize } = await statfs(folder);
  if (last && bavail * bsize < 2 * (await stat(join(folder, last))).size) {
    throw new Error(`${folder} has less room than twice the last backup.`);
  }
}
