import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import pg from 'pg';
import { SECOND } from '#domain/time.ts';
import { StartupError } from '../startup-error.ts';
import { BoundClient } from './postgres-binding.ts';

export type PostgresSettings = pg.ClientConfig & { Client: typeof pg.Client };

export class TlsError extends StartupError {
  readonly problem: string;
  readonly mend: string;

  constructor(cause: string, mend: string) {
    const problem = `Cannot use the database at DATABASE_URL: ${cause}.`;
    super(`${problem} ${mend}`);
    this.problem = problem;
    this.mend = mend;
  }
}

/** Whether each try uses TLS, in order. */
const MODES = {
  disable: [false],
  allow: [false, true],
  prefer: [true, false],
  require: [true],
  'verify-ca': [true],
  'verify-full': [true],
  // pg's own name for `require`.
  'no-verify': [true],
};

/**
 * The ways to connect that `psql` would try for this address, in order. pg's own libpq mode knows
 * neither `allow`, a default of `prefer`, `sslrootcert=system` nor `channel_binding`.
 */
export function waysToConnect(url: string, env: NodeJS.ProcessEnv): PostgresSettings[] {
  const [address, query = ''] = url.split(/\?(.*)/s);
  const given = new URLSearchParams(query);
  const read = (name: string): string | undefined =>
    given.get(name) || env[`PG${name.replace('_', '').toUpperCase()}`] || undefined;
  const choose = <T extends string>(name: string, among: T[], otherwise: T): T => {
    const chosen = among.find((value) => value === (read(name) ?? otherwise));
    if (chosen) return chosen;
    throw new TlsError(`${name} cannot be "${read(name)}"`, `Use one of ${among.join(', ')}.`);
  };
  const fileOf = (name: string, path = read(name)): Buffer | undefined => {
    try {
      return path === undefined ? undefined : readFileSync(path);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new TlsError(`cannot read ${path} (${code})`, `Correct the path in ${name}.`);
    }
  };

  const root = read('sslrootcert');
  const isTlsMeant = root || /^(true|1|no-verify)$/.test(given.get('ssl') ?? '');
  const usual = root === 'system' ? 'verify-full' : isTlsMeant ? 'require' : 'prefer';
  const mode = choose('sslmode', Object.keys(MODES) as (keyof typeof MODES)[], usual);
  const binding = choose('channel_binding', ['disable', 'prefer', 'require'], 'prefer');
  if (root === 'system' && mode !== 'verify-full') {
    throw new TlsError(`sslmode=${mode} is too weak for sslrootcert=system`, 'Use verify-full.');
  }

  function tls(): ConnectionOptions {
    const atHome = [join(homedir(), '.postgresql', 'root.crt')].find(existsSync);
    const ca = root === 'system' ? undefined : fileOf('sslrootcert', root ?? atHome);
    return {
      ca,
      cert: fileOf('sslcert'),
      key: fileOf('sslkey'),
      passphrase: read('sslpassword'),
      rejectUnauthorized: mode.startsWith('verify') || (!!ca && mode !== 'no-verify'),
      // Anybody can get a certificate from a public authority, so with those the name always counts.
      ...(ca && mode !== 'verify-full' && { checkServerIdentity: () => undefined }),
    };
  }

  // pg would let these take the place of `ssl`.
  const rest = query.split('&').filter((pair) => !pair.startsWith('ssl'));
  const connectionString = `${address}?${rest.join('&')}`;
  const isSocket = new pg.Client({ connectionString }).host.startsWith('/');
  return MODES[isSocket ? 'disable' : mode].map((isTls) => ({
    Client: binding === 'require' ? BoundClient : pg.Client,
    connectionString,
    connectionTimeoutMillis: 10 * SECOND,
    keepAlive: true,
    // The system would wait two hours, by when a firewall has forgotten an idle connection.
    keepAliveInitialDelayMillis: 30 * SECOND,
    ssl: isTls && tls(),
    sslnegotiation: choose('sslnegotiation', ['postgres', 'direct'], 'postgres'),
    enableChannelBinding: isTls && binding !== 'disable',
  }));
}
