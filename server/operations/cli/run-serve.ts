import { isIPv6 } from 'node:net';
import { dirname, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { systemClock } from '#server/platform/clock.ts';
import { createLogger } from '#server/web/monitoring/logger.ts';
import { distFolder } from '../dist-folder.ts';
import { keystorePath } from '../settings/keystore.ts';
import { readSettings } from '../settings/read-settings.ts';
import { startServer } from '../start/start.ts';
import { type ContestFlags, progress, storageOf } from './contest-files.ts';
import { nextSignal } from './signals.ts';

/** Serves until a signal ends it. */
export async function runServe(
  flags: ContestFlags & { host?: string; port?: number },
): Promise<void> {
  // Where memory is plentiful, V8 lets garbage grow to several times what is in use.
  setFlagsFromString('--heap-growing-percent=30');
  const { env } = process;
  const settings = await readSettings(flags.settings);
  const { host = settings.server.host, port = settings.server.port } = flags;
  const server = await startServer({
    settings: { ...settings, server: { ...settings.server, host, port } },
    env,
    storage: storageOf(flags),
    log: createLogger(env),
    keystoreFile: keystorePath(flags.settings, settings),
    backupFolder: resolve(dirname(flags.settings), settings.backups.folder),
    distFolder,
    clock: systemClock,
    progress,
  });
  const signalled = nextSignal();
  const own = `http://${isIPv6(host) ? `[${host}]` : host}:${server.port}`;
  console.log(`Listening at ${own} for ${settings.public_url}. Press Ctrl-C to stop.`);
  await signalled;
  await server.stop();
}
