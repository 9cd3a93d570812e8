import { existsSync } from 'node:fs';
import { contests } from '#server/contest/contests/tables.ts';
import { deployments } from '#server/operations/deployment/tables.ts';
import type { Connection, Deployment } from '#server/platform/chain/connect.ts';
import type { Clock } from '#server/platform/clock.ts';
import type { DataFolder } from '#server/platform/data-folder.ts';
import type { Db } from '#server/platform/db/database.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { planFeed } from './feed/plan-feed.ts';
import type { LocalChain } from './local-chain.ts';
import { planDemo } from './plan.ts';
import { seedChain } from './seed-chain.ts';
import { eraseDatabase, seedDatabase } from './seed-database.ts';
import { demoTerms } from './terms.ts';

interface Ground {
  db: Db;
  local: LocalChain;
  chain: Connection;
  wallClock: Clock;
}

/**
 * The contest that an earlier run left, if any. Refuses a database that it must not erase, or that
 * the contest of `settingsFile` may be about to use.
 */
export async function findDemo(
  db: Db,
  folder: Pick<DataFolder, 'path' | 'chainState'>,
  settingsFile?: string,
): Promise<Deployment | undefined> {
  const [contest] = await db.select().from(contests);
  if ((contest && !contest.isDemo) || (await db.$count(deployments)) > 0) {
    throw new StartupError('This database holds a real contest. Give the demo an empty one.');
  }
  if (!contest && settingsFile && existsSync(settingsFile)) {
    throw new StartupError(
      `This folder holds ${settingsFile}, so DATABASE_URL may be that contest’s database. ` +
        'To run the contest, use `buildstake deploy` and `buildstake serve`. ' +
        'To run the demo, unset DATABASE_URL or go to another folder.',
    );
  }
  if (contest && !existsSync(folder.chainState)) {
    throw new StartupError(
      `The database holds a demo whose chain is missing from ${folder.path}. ` +
        'Use the data folder that it was made with, or start with an empty folder and database.',
    );
  }
  return contest?.deployment;
}

/**
 * Replaces whatever was there. The contest's row goes first and comes back last, after the chain
 * is saved, so a run that is cut short leaves no half of a demo: the next one starts again.
 */
export async function generateDemo({ db, local, chain, wallClock }: Ground): Promise<Deployment> {
  const now = wallClock.now();
  const plan = planDemo(now);
  const terms = demoTerms(plan, now);
  await eraseDatabase(db);
  const [deployment, posts] = await Promise.all([
    seedChain(local, chain, plan, terms, now),
    planFeed(),
  ]);
  await local.save();
  await seedDatabase(db, plan, terms, deployment, { posts, now });
  return deployment;
}
