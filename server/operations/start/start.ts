import { setTimeout as delay } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { PublicClient } from 'viem';
import { HOUR } from '#domain/time.ts';
import { createApp } from '#server/app.ts';
import type { ContestRow } from '#server/contest/contests/contest-row.ts';
import { type Connection, connect } from '#server/platform/chain/connect.ts';
import { pausesFor } from '#server/platform/chain/lag.ts';
import type { Clock } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/db/database.ts';
import { connectGitHub } from '#server/platform/github/client.ts';
import { listen } from '#server/platform/http/listen.ts';
import { createLoop } from '#server/platform/jobs/loop.ts';
import { connectMail } from '#server/platform/mail/mailer.ts';
import type { Services } from '#server/platform/services.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { shutDown } from '#server/web/monitoring/shut-down.ts';
import { backUpDaily } from '../backup/daily-backup.ts';
import { applySettings } from '../deployment/apply-settings.ts';
import { checkExtension } from '../deployment/check-extension.ts';
import { readDeployed, refuseChanged, requireContest } from '../deployment/fixed-settings.ts';
import { findContractFault } from '../deployment/inspect-contracts.ts';
import { orderExtension } from '../deployment/order-extension.ts';
import { requireRightChain } from '../deployment/probe-nodes.ts';
import { chainIn, githubIn, guardsIn, mailIn } from '../settings/environment.ts';
import type { Settings } from '../settings/schema.ts';
import { keyReader, watchKey } from './operator-key.ts';
import { refoldStored } from './refold.ts';
import { offerSnapshots } from './snapshots.ts';
import { openStorage, requireExisting, type Storage } from './storage.ts';

interface ServeOptions {
  settings: Settings;
  env: NodeJS.ProcessEnv;
  keystoreFile: string;
  backupFolder: string;
  storage: Storage;
  distFolder: string;
  clock: Clock;
  log: Logger;
  progress(step: string): void;
}

interface Server {
  port: number;
  stop(): Promise<void>;
}

/**
 * Resolves to a node that has the contest. A chain that is down is no reason not to start; one
 * that lacks the contest is.
 */
async function checkChain(
  chain: Connection,
  contest: ContestRow,
  log: Logger,
  [pause, ...pauses] = pausesFor(chain),
): Promise<PublicClient | undefined> {
  const nodes = await requireRightChain(chain);
  const answers = await Promise.allSettled(
    nodes.map(async ({ client }) => ({ client, fault: await findContractFault(client, contest) })),
  );
  const found = answers.flatMap((answer) => (answer.status === 'fulfilled' ? [answer.value] : []));
  const sound = found.find(({ fault }) => !fault);
  if (!found[0]) log.warn('The chain is not answering. Serving without it until it does');
  else if (!sound) {
    // Just after `deploy`, a machine that lags does not have the contracts yet.
    if (pause) return delay(pause).then(() => checkChain(chain, contest, log, pauses));
    throw new StartupError(`${found[0].fault} Use the chain that the contest was deployed on.`);
  }
  return sound?.client;
}

/** Resolves once a real contest is being served. */
export async function startServer(options: ServeOptions): Promise<Server> {
  const { settings, env, keystoreFile, storage, distFolder, clock, log, progress } = options;
  progress('Unlocking the operator’s key');
  const readKey = keyReader(keystoreFile, env);
  const key = await readKey();
  const connection = connect(chainIn(env, settings), typeof key === 'string' ? undefined : key);
  const [github, guards] = [githubIn(env), guardsIn(env, settings)];
  const mail = mailIn(env, settings);
  requireExisting(storage);

  const listener = await listen(settings.server.host, settings.server.port, clock);
  let database: Database | undefined;
  try {
    progress('Opening and migrating the database');
    database = await openStorage(storage, log);
    const deployed = await readDeployed(database.db);
    const contest = requireContest(deployed);
    refuseChanged(deployed, settings);
    await refoldStored(database.db);
    progress('Checking the chain');
    const client = await checkChain(connection, contest, log);
    await checkExtension(client, deployed, settings);
    await applySettings(database.db, settings, clock.now());
    await orderExtension(database.db, settings.ends_at, clock.now());

    const base = { ...database, clock, wallClock: clock, guards, log };
    const services: Services = {
      ...base,
      origins: [settings.public_url],
      chain: { ...connection, deployment: contest.deployment },
      github: connectGitHub(github, base),
      mail: mail && connectMail(mail),
    };
    const app = createApp(services, { distFolder });
    const stopOffering = storage.databaseUrl
      ? undefined
      : await offerSnapshots(services, storage.dataFolder);
    const keyWatch = watchKey(services, readKey);
    // No job may start with a key that was replaced.
    if (client) await keyWatch.look();
    keyWatch.start();
    app.background.start();
    listener.answerWith(app.answer);
    const plan = { folder: options.backupFolder, keep: settings.backups.keep };
    const backups = createLoop({
      name: 'The daily backup',
      interval: HOUR,
      log,
      pass: (stopping) => backUpDaily(services, plan, stopping),
    });
    backups.start();
    const work = { stop: async () => void (await Promise.all([app.stop(), backups.stop()])) };
    const running = { listener, app: work, database, log };
    return {
      port: listener.port,
      async stop() {
        await stopOffering?.();
        await keyWatch.stop();
        await shutDown(running);
      },
    };
  } catch (error) {
    await Promise.allSettled([listener.close(), database?.close()]);
    throw error;
  }
}
