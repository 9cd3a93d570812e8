import { privateKeyToAccount } from 'viem/accounts';
import type { Network } from '#domain/api/types.ts';
import { PUSH_STAND_IN_PATH } from '#domain/web/page-paths.ts';
import { type App, createApp } from '#server/app.ts';
import { connect, type Deployment } from '#server/platform/chain/connect.ts';
import { notify } from '#server/platform/db/database.ts';
import { connectGitHub } from '#server/platform/github/client.ts';
import type { GitHubSettings } from '#server/platform/github/settings.ts';
import type { Background } from '#server/platform/jobs/background.ts';
import { releaseJobs } from '#server/platform/jobs/queue.ts';
import type { Services } from '#server/platform/services.ts';
import { takeDueTurns } from '#server/scoring/build-index/take-turns.ts';
import { createGate } from './gate.ts';
import { readingOnce } from './github/read-once.ts';
import { standInRoutes } from './github/routes.ts';
import { sampleReposIn } from './github/sample-repos.ts';
import { seedGitHub } from './github/seed-github.ts';
import { demoKey } from './keys.ts';
import { LOCAL_CHAIN_ID, type LocalChain } from './local-chain.ts';
import { demoRoutes } from './routes.ts';
import { createStandIn, type StandIn } from './stand-ins/github/stand-in.ts';
import { createInbox, inboxRoutes } from './stand-ins/mail/inbox.ts';
import { createPushStandIn } from './stand-ins/push/stand-in.ts';
import { createDemoTime } from './time.ts';
import { generateDemo } from './world.ts';

const NETWORK: Network = {
  chain_id: LOCAL_CHAIN_ID,
  name: 'Buildstake demo chain',
  currency_symbol: 'ETH',
  is_testnet: true,
  explorer_url: null,
};

interface DemoAppOptions {
  base: Omit<Services, 'chain' | 'clock' | 'github'>;
  local: LocalChain;
  /** The contracts of the demo to resume. Without them, a new demo is generated. */
  existing: Deployment | undefined;
  distFolder: string;
  /** In place of the stand-in. */
  realGitHub: GitHubSettings | undefined;
}

interface DemoApp extends App {
  services: Services;
  standIn: StandIn;
}

/** The ordinary app over the local chain, with the demo's clock and tools, caught up and running. */
export async function startDemoApp(options: DemoAppOptions): Promise<DemoApp> {
  const { base, local, existing, distFolder, realGitHub } = options;
  const { db, wallClock } = base;
  const operator = privateKeyToAccount(demoKey('the operator'));
  const connection = connect(
    { network: NETWORK, rpcUrls: [local.url], pollInterval: 400, quota: Infinity },
    operator,
  );
  const generate = (): Promise<Deployment> =>
    generateDemo({ db, local, chain: connection, wallClock });

  const time = createDemoTime(db, local, wallClock);
  const chain = { ...connection, deployment: existing ?? (await generate()) };
  const standIn = createStandIn({ ...base, clock: time });
  // Moving a demo's time packs weeks of reading into seconds, so its stand-in limits nothing.
  standIn.conditions.hourlyLimit.authenticated = 1_000_000;
  standIn.conditions.searchLimit.authenticated = 1_000_000;
  standIn.conditions.burstLimit = Infinity;
  const ownGitHub = connectGitHub({ ...standIn.settings, keepsReplies: false }, base);
  const github = realGitHub ? connectGitHub(realGitHub, base) : ownGitHub;
  const inbox = createInbox();
  const pushStandIn = base.origins[0] + PUSH_STAND_IN_PATH;
  const mail = base.mail ?? inbox;
  const services: Services = { ...base, chain, github, mail, pushStandIn, clock: time };
  const gate = createGate(time);

  /** From the stand-in even beside a real GitHub, which knows none of the demo's people. */
  async function readFirstIndexes(background: Background): Promise<void> {
    await background.scan();
    const scanCallers = async (): Promise<boolean> => true;
    await takeDueTurns({ ...services, github: readingOnce(ownGitHub), scanCallers });
    await background.scoreScouts();
    await background.remind();
    await background.runJobs();
  }

  async function resume(background: Background): Promise<void> {
    await time.resume();
    await standIn.store.load(db);
    const isNew = standIn.store.accounts.size === 0;
    if (isNew) await seedGitHub(db, standIn.store);
    // The data folder's lock says that whoever held a job is gone.
    await releaseJobs(db, wallClock.now());
    await background.catchUp();
    if (isNew) await readFirstIndexes(background);
    background.start();
  }

  async function reset(background: Background): Promise<void> {
    await background.stop();
    inbox.letters.length = 0;
    chain.deployment = await generate();
    await resume(background);
    await notify(db, 'contest');
  }

  const app = createApp(services, {
    distFolder,
    sampleRepos: realGitHub ? undefined : sampleReposIn(standIn.store),
    extend(api, background) {
      demoRoutes(api, services, { time, reset: () => gate.closedFor(() => reset(background)) });
      standInRoutes(api, db, standIn);
      api.route('/', createPushStandIn(pushStandIn).routes);
      if (!base.mail) inboxRoutes(api, inbox);
    },
  });
  await resume(app.background);
  return {
    services,
    standIn,
    background: app.background,
    answer: gate.guard(app.answer),
    stop: () => gate.opened().then(app.stop),
  };
}
