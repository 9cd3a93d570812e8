import { sql } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { LiveTopic } from '#domain/api/types.ts';

/** The database or a transaction. Inside a transaction use only its handle: PGlite would hang. */
export type Db = PgDatabase<PgQueryResultHKT>;

/** `wallet` sounds whenever that of any one user does. */
export type Topic = LiveTopic | `${'wallet' | 'inbox'}:${string}` | 'jobs';

export interface Database {
  db: Db;
  /** Hears `notify` from every replica. Returns the function that stops listening. */
  listen(topic: Topic, listener: () => void): () => void;
  /** Runs `work` while no other replica runs work of the same name. */
  exclusively<T>(name: string, work: () => Promise<T>): Promise<T>;
  /** On the database's disk. Only the embedded one can say. */
  freeBytes?(): number;
  close(): Promise<void>;
}

export const CHANNEL = 'buildstake';

/** Inside a transaction, listeners hear it on commit, and never after a rollback. */
export async function notify(db: Db, topic: Topic): Promise<void> {
  await db.execute(sql`select pg_notify(${CHANNEL}, ${topic})`);
}

/** For what concerns these users alone. */
export function notifyUsers(db: Db, ids: string[]): Promise<void> {
  return notifyAll(db, ['wallet', ...ids.map((id) => `wallet:${id}` as const)]);
}

export async function notifyInboxes(db: Db, ids: string[]): Promise<void> {
  if (ids.length > 0)
    await notifyAll(
      db,
      ids.map((id) => `inbox:${id}` as const),
    );
}

async function notifyAll(db: Db, list: Topic[]): Promise<void> {
  const topics = JSON.stringify(list);
  await db.execute(
    sql`select pg_notify(${CHANNEL}, topic) from json_array_elements_text(${topics}::text::json) topic`,
  );
}

/** Makes other transactions that ask for the same name wait until this one ends. */
export async function lockUntilCommit(tx: Db, name: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${`${CHANNEL}:${name}`}))`);
}

/** The row of a statement that always yields one. */
export function onlyRow<Row>([row]: Row[]): Row {
  if (row === undefined) throw new Error('A statement that must yield a row yielded none.');
  return row;
}
