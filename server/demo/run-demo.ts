import { progress, SETTINGS_FILE } from '#server/operations/cli/contest-files.ts';
import { nextSignal } from '#server/operations/cli/signals.ts';
import { distFolder } from '#server/operations/dist-folder.ts';
import { systemClock } from '#server/platform/clock.ts';
import { githubSettingsIn } from '#server/platform/github/settings.ts';
import { mailSettingsIn } from '#server/platform/mail/settings.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { createLogger } from '#server/web/monitoring/logger.ts';
import { startDemo } from './start.ts';

interface DemoFlags {
  port: number;
  data: string;
  origin?: string[];
}

/** Runs the demo until a signal ends it. */
export async function runDemo({ port, data, origin = [] }: DemoFlags): Promise<void> {
  const demo = await startDemo({
    port,
    dataFolder: data,
    distFolder,
    origins: origin,
    databaseUrl: process.env.DATABASE_URL || undefined,
    settingsFile: SETTINGS_FILE,
    github: githubSettingsIn(process.env),
    mail: mailSettingsIn(process.env),
    wallClock: systemClock,
    log: createLogger(process.env, 'warn'),
    progress,
  });
  const signalled = nextSignal();
  console.log(`Ready in ${process.uptime().toFixed(1)} s. Press Ctrl-C to stop.`);
  console.log(`\n  Buildstake is running at ${demo.url}\n`);

  const reason = await Promise.race([signalled, demo.chainCrashed]);
  console.log('Stopping…');
  await demo.stop();
  if (reason !== 'signal') {
    throw new StartupError(
      'The chain stopped unexpectedly. Start again to resume from its last save.',
    );
  }
}
