import { setImmediate as letOthersIn } from 'node:timers/promises';
import { and, eq, gt, inArray, or, type SQL, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { POOL_KIND } from '#domain/points/staking.ts';
import { builders } from '#server/building/builders/tables.ts';
import {
  isClosed,
  isSubmitted,
  projects,
  projectTeammates,
} from '#server/building/projects/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import type { JobHandler } from '#server/platform/jobs/runner.ts';
import type { Services } from '#server/platform/services.ts';
import { positions } from '#server/points/staking/tables.ts';
import { follows } from '../follows/tables.ts';
import { users } from '../profiles/tables.ts';
import { broadcasts } from './tables.ts';
import { type News, type Note, TOLD_AT_ONCE, tell } from './tell.ts';

export const BROADCAST_JOB = 'broadcast';

const actors = alias(users, 'actors');

function backsActor(db: Db, actorId: string): SQL {
  const wallets = db
    .select({ wallet: positions.account })
    .from(positions)
    .innerJoin(actors, eq(actors.address, positions.target))
    .where(
      and(eq(actors.id, actorId), eq(positions.kind, POOL_KIND.builder), gt(positions.amount, 0n)),
    );
  return inArray(users.address, wallets);
}

function followsActor(db: Db, actorId: string): SQL {
  const followers = db
    .select({ id: follows.followerId })
    .from(follows)
    .where(and(eq(follows.followeeId, actorId), follows.isFollowing));
  return inArray(users.id, followers);
}

/** Owners of a project that is not submitted, and builders who are on no submitted one's team. */
function isUnfinished(): SQL {
  const open = sql`${projects} where not ${isClosed}`;
  return sql`${users.id} in (
    select user_id from ${builders} where not (banned or has_left)
    except select owner_id from ${open} and ${isSubmitted}
    except select user_id from ${projectTeammates}
      where project_id in (select id from ${open} and ${isSubmitted})
    union select owner_id from ${open} and not ${isSubmitted})`;
}

/** Backers and followers are those of the news's actor. */
const AUDIENCES = {
  everyone: () => undefined,
  unfinished: isUnfinished,
  backers: backsActor,
  'backers and followers': (db: Db, id: string) => or(backsActor(db, id), followsActor(db, id)),
};

interface Broadcast {
  audience: keyof typeof AUDIENCES;
  news: News;
}

/** True for one caller only, however often it is asked. */
export async function isFirstTime(tx: Db, cause: string): Promise<boolean> {
  return (
    (await tx.insert(broadcasts).values({ cause }).onConflictDoNothing().returning()).length > 0
  );
}

/** Call it in the transaction of the cause. A job tells the crowd, once. */
export async function broadcast(tx: Db, order: Broadcast, wallNow: number): Promise<void> {
  const { kind, cause } = order.news;
  if (await isFirstTime(tx, `${kind}:${cause}`)) await enqueue(tx, BROADCAST_JOB, order, wallNow);
}

/** Any number of notes, in short transactions that let requests in between. */
export async function tellInSteps(
  { db, wallClock }: Pick<Services, 'db' | 'wallClock'>,
  notes: Note[],
): Promise<void> {
  for (let from = 0; from < notes.length; from += TOLD_AT_ONCE) {
    await db.transaction((tx) => tell(tx, notes.slice(from, from + TOLD_AT_ONCE), wallClock.now()));
    await letOthersIn();
  }
}

export function broadcastJob(services: Services): JobHandler {
  const { db } = services;
  return {
    async run(payload) {
      const { audience, news } = payload as Broadcast;
      const crowd = await db
        .select({ userId: users.id })
        .from(users)
        .where(AUDIENCES[audience](db, news.actorId ?? ''));
      await tellInSteps(
        services,
        crowd.map(({ userId }) => ({ ...news, userId })),
      );
    },
    async giveUp() {},
  };
}
