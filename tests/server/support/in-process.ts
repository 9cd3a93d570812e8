import { randomBytes } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { type Address, zeroAddress } from 'viem';
import { privateKeyToAccount } from 'viem/accounts';
import { createApp } from '#server/app.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { standInRoutes } from '#server/demo/github/routes.ts';
import { sampleReposIn } from '#server/demo/github/sample-repos.ts';
import { demoKey } from '#server/demo/keys.ts';
import { eraseDatabase } from '#server/demo/seed-database.ts';
import { createStandIn } from '#server/demo/stand-ins/github/stand-in.ts';
import { createInbox } from '#server/demo/stand-ins/mail/inbox.ts';
import { demoTerms } from '#server/demo/terms.ts';
import { startLogin } from '#server/identity/passport/logins.ts';
import { handOverWallet } from '#server/overview/account/hand-over.ts';
import { findOrCreateAccount } from '#server/people/profiles/accounts.ts';
import { connect } from '#server/platform/chain/connect.ts';
import { systemClock } from '#server/platform/clock.ts';
import { connectGitHub } from '#server/platform/github/client.ts';
import { NO_RATE_LIMITS } from '#server/platform/guards/settings.ts';
import type { Services } from '#server/platform/services.ts';
import { openBlankDatabase } from './blank-database.ts';
import { client } from './client.ts';

/** The page's origin, as far as the app knows. Nothing listens there. */
export const IN_PROCESS_URL = 'http://buildstake.test';

export type InProcess = Awaited<ReturnType<typeof startInProcess>>;

/** A chain with no RPC endpoint: whatever asks it fails, and opens no socket. */
function absentChain() {
  const network = {
    chain_id: 31337,
    name: 'No chain',
    currency_symbol: 'ETH',
    is_testnet: true,
    explorer_url: null,
  };
  const operator = privateKeyToAccount(demoKey('the operator'));
  const deployment = {
    points: zeroAddress,
    attestation: zeroAddress,
    staking: zeroAddress,
    builderGetter: zeroAddress,
    projectGetter: zeroAddress,
    firstBlock: 0,
  };
  return {
    ...connect({ network, rpcUrls: [], pollInterval: 1000, quota: Infinity }, operator),
    deployment,
  };
}

/**
 * The whole app over a real database that holds a contest and nothing else. It has no chain, no
 * port and no timers. `clock` stamps intents and posts; `wallClock` expires logins and uploads.
 */
export async function startInProcess(
  given: Partial<Pick<Services, 'clock' | 'wallClock' | 'guards' | 'log' | 'mail'>> = {},
  open = openBlankDatabase,
) {
  const { clock = systemClock, wallClock = clock, guards = NO_RATE_LIMITS } = given;
  const log = given.log ?? pino({ level: process.env.TEST_LOG_LEVEL ?? 'silent' });
  const { close, ...database } = await open(log);
  const { db } = database;
  const chain = absentChain();
  const base = { ...database, chain, clock, wallClock, origins: [IN_PROCESS_URL], guards, log };
  const standIn = createStandIn(base);
  const inbox = createInbox();
  const mail = 'mail' in given ? given.mail : inbox;
  const services: Services = { ...base, mail, github: connectGitHub(standIn.settings, base) };
  const app = createApp(services, {
    distFolder: fileURLToPath(new URL('./no-page', import.meta.url)),
    sampleRepos: sampleReposIn(standIn.store),
    extend: (api) => standInRoutes(api, db, standIn),
  });
  const answer = async (request: Request, peer?: string) => app.answer(request, peer);

  async function addContest() {
    const terms = demoTerms({ builders: [], scouts: [], rounds: [] }, clock.now());
    await db.insert(contests).values({ ...terms, deployment: chain.deployment });
  }
  await addContest();

  async function newUser(address: Address = `0x${randomBytes(20).toString('hex')}`) {
    const id = await findOrCreateAccount(db, address, clock.now(), handOverWallet);
    /** Resolves to the bearer token of a new login. */
    const login = () => startLogin(db, id, wallClock.now());
    return { id, address, login };
  }

  return {
    db,
    services,
    standIn,
    inbox,
    background: app.background,
    fetch: answer,
    sweep: app.background.sweep,
    newUser,
    /** A new user, with calls to the API as them. */
    async signIn(address?: Address) {
      const { login, ...user } = await newUser(address);
      return { ...client(IN_PROCESS_URL, await login(), answer), ...user };
    },
    /** Back to a contest with no users, far faster than starting again. */
    async reset() {
      await eraseDatabase(db);
      standIn.store.clear();
      await addContest();
    },
    async close() {
      await app.stop();
      await close();
    },
  };
}
