import { randomBytes } from 'node:crypto';
import pg from 'pg';

/** When set, every test runs on this PostgreSQL, in databases made for the run. */
const serverUrl = process.env.TEST_DATABASE_URL || undefined;

const nameIn = (url: string) => new URL(url).pathname.slice(1);

async function administer(statement: string) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** The URL of a new database, or undefined when the tests run on PGlite. */
export async function createDatabase(templateUrl?: string) {
  if (!serverUrl) return undefined;
  const url = new URL(serverUrl);
  url.pathname = `/buildstake_test_${randomBytes(6).toString('hex')}`;
  const template = templateUrl ? `template ${nameIn(templateUrl)}` : '';
  await administer(`create database ${nameIn(url.href)} ${template}`);
  return url.href;
}

export async function dropDatabase(url: string | undefined) {
  if (url) await administer(`drop database if exists ${nameIn(url)} with (force)`);
}
