import { createReadStream, existsSync } from 'node:fs';
import {
  mkdir,
  mkdtemp,
  readdir,
  rm,
  stat,
  statfs,
  truncate,
  utimes,
  writeFile,
} from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zeroAddress } from 'viem';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { DAY, HOUR } from '#domain/time.ts';
import { backUpDaily } from '#server/operations/backup/daily-backup.ts';
import { verify } from '#server/operations/backup/format.ts';
import { saveBackup } from '#server/operations/backup/save-backup.ts';
import { deployments } from '#server/operations/deployment/tables.ts';
import { backUpStorage } from '#server/operations/start/read-storage.ts';
import { offerSnapshots, readSnapshotAddress } from '#server/operations/start/snapshots.ts';
import { claimDataFolder } from '#server/platform/data-folder.ts';
import { openPglite } from '#server/platform/db/pglite.ts';
import { listen } from '#server/platform/http/listen.ts';
import { newOrganiser } from '../support/console.ts';
import { useOwnApp } from '../support/own-app.ts';

const app = useOwnApp();
let folder: string;

beforeEach(async () => {
  await app.reset();
  folder = await mkdtemp(join(tmpdir(), 'buildstake-backups-'));
  return () => rm(folder, { recursive: true, force: true });
});

describe('the daily backup', () => {
  const backUp = (keep = 7, into = folder) => backUpDaily(app.services, { folder: into, keep });
  const health = async () => (await (await newOrganiser(app)).read('/api/admin/health')).backup;
  const wallTime = () => new Date(app.wallClock.now()).toISOString();

  beforeEach(async () => {
    await app.db.insert(deployments).values({ chainId: 97, operator: zeroAddress, firstBlock: 0 });
  });

  it('is taken once a day for each folder, whole and private, and Health has its time', async () => {
    await Promise.all([backUp(), backUp()]);
    const made_at = wallTime();
    app.wallClock.advance(HOUR);
    await backUp();
    const [name, ...others] = await readdir(folder);
    expect(others).toEqual([]);
    await verify(createReadStream(join(folder, name)));
    expect((await stat(join(folder, name))).mode & 0o777).toBe(0o600);
    expect(await health()).toEqual({ made_at, failure: null });

    await backUp(7, join(folder, 'another disk'));
    expect(await readdir(join(folder, 'another disk'))).toHaveLength(1);
  });

  it('keeps the newest days, clears a killed draft, and leaves other files', async () => {
    const others = ['daily-99999999-20200101T000000Z.backup.gz', 'mine.backup.gz'];
    const old = ['01T00', '02T00', '03T00', '03T09'].map(
      (at) => `daily-00000000-202001${at}0000Z.backup.gz`,
    );
    for (const name of [...others, ...old, `${old[0]}.7.partial`])
      await writeFile(join(folder, name), '');
    await backUp(3);
    expect((await readdir(folder)).sort()).toEqual([
      ...old.slice(1),
      expect.stringMatching(/^daily-00000000-2030/),
      ...others,
    ]);
  });

  it('removes nothing and tells Health when it would fill the disk, until one works', async () => {
    await backUp(1);
    const [made_at, [name]] = [wallTime(), await readdir(folder)];
    const { bavail, bsize } = await statfs(folder);
    // A sparse file, which takes no room.
    await truncate(join(folder, name), bavail * bsize);
    app.wallClock.advance(DAY);
    await expect(backUp(1)).rejects.toThrow('less room');
    expect(await health()).toEqual({ made_at, failure: expect.stringContaining('less room') });
    expect(await readdir(folder)).toEqual([name]);

    await truncate(join(folder, name), 0);
    await backUp(1);
    expect(await health()).toEqual({ made_at: wallTime(), failure: null });
  });

  it('leaves nothing when the server stops, or when it is turned off', async () => {
    await backUpDaily(app.services, { folder, keep: 7 }, AbortSignal.abort());
    await backUp(0);
    expect(await readdir(folder)).toEqual([]);
    expect(await health()).toEqual({ made_at: null, failure: null });
  });
});

describe('a backup of the embedded database', () => {
  const file = () => join(folder, 'taken.gz');
  const backUp = () =>
    saveBackup(file(), (to) =>
      backUpStorage({ databaseUrl: undefined, dataFolder: folder }, to, 0),
    );

  async function offerAt(port: number) {
    await mkdir(join(folder, 'snapshots'));
    await writeFile(join(folder, 'snapshots/address'), `http://127.0.0.1:${port}/`);
  }

  async function hold() {
    await mkdir(join(folder, 'database'));
    onTestFinished((await claimDataFolder(folder)).release);
  }

  it('leaves no copy with the server, whether or not its reader stays', async () => {
    await hold();
    onTestFinished(await offerSnapshots(app.services, folder));
    const left = await fetch(String(await readSnapshotAddress(folder)), { method: 'POST' });
    await left.body?.cancel();
    expect(await readdir(join(folder, 'snapshots'))).toEqual(['address']);
    await backUp();
    await verify(createReadStream(file()));
  });

  it('takes no earlier version’s answer for a backup', async () => {
    await hold();
    const listener = await listen('127.0.0.1', 0, app.wallClock);
    onTestFinished(() => listener.close(0));
    listener.answerWith(() => new Response('the-name-of-a-file'));
    await offerAt(listener.port);
    await expect(backUp()).rejects.toThrow('An earlier Buildstake');
    expect((await readdir(folder)).filter((name) => name.includes('taken'))).toEqual([]);
  });

  it('waits out the lock of a server that has died, though its process id is in use', async () => {
    await (await openPglite(join(folder, 'database'))).close();
    await mkdir(join(folder, 'lock'));
    await writeFile(join(folder, 'lock.pid'), String(process.pid));
    const listener = await listen('127.0.0.1', 0, app.wallClock);
    listener.answerWith(async () => {
      await listener.close(0);
      return new Response();
    });
    await offerAt(listener.port);
    const told = vi
      .spyOn(console, 'log')
      .mockImplementation(() => void utimes(join(folder, 'lock'), 0, 0));
    onTestFinished(() => told.mockRestore());

    await backUp();
    expect(told).toHaveBeenCalledWith(expect.stringContaining('The server does not answer'));
    await verify(createReadStream(file()));
    expect(existsSync(join(folder, 'snapshots'))).toBe(false);
  });
});
