import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import type { Logger } from 'pino';
import { MINUTE } from '#domain/time.ts';
import { CHANNEL, type Database } from './database.ts';
import { createListeners } from './listeners.ts';
import { migrationSettings } from './migration-settings.ts';
import { isDatabaseOutage, NoConnectionError } from './outage.ts';
import { connectPostgres } from './postgres-connect.ts';
import { hearNotifications } from './postgres-notifications.ts';
import { takeTurns } from './turns.ts';

export async function openPostgres(url: string, log: Logger): Promise<Database> {
  const { client: first, settings } = await connectPostgres(url);
  await first.end();
  const pool = createPool(settings, log);

  // Locks have their own pool, or their holders could leave no connection for their own work.
  const locks = createPool(settings, log);
  // Waiting in this process first means that a name ties up one connection at most.
  const inTurn = takeTurns();
  const exclusively: Database['exclusively'] = (name, work) =>
    inTurn(name, () => withAdvisoryLock(locks, `${CHANNEL}:${name}`, work));

  const db = drizzle({ client: pool, casing: 'snake_case' });
  // drizzle never gives a connection back if `begin` fails on it, so restarts would drain the pool.
  db.transaction = async (work, config) => {
    const client = await takeConnection(pool);
    const session = drizzle({ client, casing: 'snake_case' });
    let isBroken = false;
    try {
      return await session.transaction(work, config);
    } catch (error) {
      isBroken = isDatabaseOutage(error);
      throw error;
    } finally {
      client.release(isBroken);
    }
  };
  await exclusively('migrations', () => migrate(db, migrationSettings));
  const listeners = createListeners();
  const stopHearing = await hearNotifications(settings, listeners.tell, listeners.tellAll);
  return {
    db,
    listen: listeners.listen,
    exclusively,
    async close() {
      await stopHearing();
      await Promise.all([pool.end(), locks.end()]);
    },
  };
}

function createPool(settings: pg.PoolConfig, log: Logger): pg.Pool {
  const pool = new pg.Pool({
    ...settings,
    // After pg's ten seconds, each burst of requests would wait for new, cold connections.
    idleTimeoutMillis: 5 * MINUTE,
    // On tables that it has not analysed yet, PostgreSQL spends seconds compiling a query of milliseconds.
    onConnect: (client) => client.query('set jit = off'),
  });
  // Without listeners a dropped connection ends the process. Its query, if any, still rejects.
  pool.on('connect', (client) => client.on('error', () => {}));
  pool.on('error', (error) => log.warn(`Lost a database connection: ${error.message}`));
  return pool;
}

function takeConnection(pool: pg.Pool): Promise<pg.PoolClient> {
  return pool.connect().catch((cause) => {
    throw new NoConnectionError('Cannot reach the database.', { cause });
  });
}

async function withAdvisoryLock<T>(pool: pg.Pool, key: string, work: () => Promise<T>): Promise<T> {
  const client = await takeConnection(pool);
  try {
    await client.query('select pg_advisory_lock(hashtext($1))', [key]);
    return await work();
  } finally {
    // A connection that cannot unlock is closed, which unlocks too.
    await client.query('select pg_advisory_unlock(hashtext($1))', [key]).then(
      () => client.release(),
      () => client.release(true),
    );
  }
}
