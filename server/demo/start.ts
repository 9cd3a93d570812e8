import type { Logger } from 'pino';
import { SECOND } from '#domain/time.ts';
import { refoldStored } from '#server/operations/start/refold.ts';
import type { Clock } from '#server/platform/clock.ts';
import { claimDataFolder } from '#server/platform/data-folder.ts';
import { openPglite } from '#server/platform/db/pglite.ts';
import { openPostgres } from '#server/platform/db/postgres.ts';
import type { GitHubSettings } from '#server/platform/github/settings.ts';
import { NO_RATE_LIMITS } from '#server/platform/guards/settings.ts';
import { listen } from '#server/platform/http/listen.ts';
import type { Background } from '#server/platform/jobs/background.ts';
import { createLoop } from '#server/platform/jobs/loop.ts';
import { connectMail } from '#server/platform/mail/mailer.ts';
import type { MailSettings } from '#server/platform/mail/settings.ts';
import type { Services } from '#server/platform/services.ts';
import { startDemoApp } from './demo-app.ts';
import { startLocalChain } from './local-chain.ts';
import type { StandIn } from './stand-ins/github/stand-in.ts';
import { findDemo } from './world.ts';

const HOST = '127.0.0.1';

interface DemoOptions {
  /** 0 takes any free port. */
  port: number;
  dataFolder: string;
  distFolder: string;
  /** Addresses of the page besides the server's own. */
  origins: readonly string[];
  /** PostgreSQL; without it, PGlite in the data folder. */
  databaseUrl: string | undefined;
  /** Where a real contest would have its settings. If it does, `databaseUrl` is not seeded. */
  settingsFile?: string;
  /** Without it, the stand-in. */
  github?: GitHubSettings;
  /** Without it, an inbox page. */
  mail?: MailSettings;
  wallClock: Clock;
  log: Logger;
  progress(step: string): void;
}

export interface Demo {
  url: string;
  chainUrl: string;
  services: Services;
  background: Background;
  standIn: StandIn;
  /** Resolves if the chain's process ends by itself. */
  chainCrashed: Promise<void>;
  stop(): Promise<void>;
}

/** Resolves once the demo is ready. If a step fails, the steps before it are undone. */
export async function startDemo(options: DemoOptions): Promise<Demo> {
  const { databaseUrl, distFolder, wallClock, log, progress } = options;
  const undo: (() => Promise<void>)[] = [];
  async function stop(): Promise<void> {
    const failures: unknown[] = [];
    for (const step of undo.splice(0).reverse())
      await step().catch((error) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  }

  try {
    // The two likeliest refusals come first, before anything slow.
    const listener = await listen(HOST, options.port, wallClock);
    undo.push(listener.close);
    const folder = await claimDataFolder(options.dataFolder);
    undo.push(folder.release);
    const url = `http://${HOST}:${listener.port}`;
    const own = [url, `http://localhost:${listener.port}`];
    const origins = [...own, ...options.origins].map((address) => new URL(address).origin);

    progress('Opening the database');
    const database = await (databaseUrl
      ? openPostgres(databaseUrl, log)
      : openPglite(folder.database));
    undo.push(database.close);
    const existing = await findDemo(database.db, folder, databaseUrl && options.settingsFile);
    await refoldStored(database.db);

    progress('Starting the chain');
    const local = await startLocalChain(folder.chainState);
    undo.push(local.stop);

    progress(
      existing ? 'Resuming the contest' : 'Deploying the contracts and staking on the builders',
    );
    const mail = options.mail && connectMail(options.mail);
    const base = { ...database, mail, wallClock, origins, guards: NO_RATE_LIMITS, log };
    const { services, background, standIn, ...app } = await startDemoApp({
      base,
      local,
      existing,
      distFolder,
      realGitHub: options.github,
    });
    const saver = createLoop({
      name: 'Saving the chain',
      interval: 2 * SECOND,
      log,
      pass: local.save,
    });
    saver.start();
    // Requests under way finish while the database and the chain are still there.
    undo.push(saver.stop, listener.close, app.stop);

    listener.answerWith(app.answer);
    await folder.announce({ url, chain_url: local.url });
    const chain = { chainUrl: local.url, chainCrashed: local.crashed };
    return { url, ...chain, services, background, standIn, stop };
  } catch (error) {
    await stop().catch((err) => log.error({ err }, 'Could not clean up'));
    throw error;
  }
}
