import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, chownSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { beforeAll, describe, expect, it } from 'vitest';
import { checkDatabase } from '#server/operations/doctor/check-database.ts';
import { notify } from '#server/platform/db/database.ts';
import { connectPostgres } from '#server/platform/db/postgres-connect.ts';
import { DATABASE_PASSWORD, openDatabase, query, usePostgres } from './support/outside.ts';

const IS_TLS = 'select ssl from pg_stat_ssl where pid = pg_backend_pid()';
const newDatabase = usePostgres();
let admin: string;
let folder: string;

/** `hosted` must use TLS, `local` must not, and `postgres` may, with no password. */
const HBA = `hostssl all hosted all scram-sha-256
hostssl all clear all password
hostnossl all local all scram-sha-256
host all postgres all trust
`;

beforeAll(async () => {
  admin = await newDatabase();
  [{ data_directory: folder }] = await query(admin, 'show data_directory');
  for (const role of ['hosted', 'local', 'clear']) {
    await query(admin, `create role ${role} superuser login password '${DATABASE_PASSWORD}'`);
  }
});

/** The certificate is for 127.0.0.1 alone. */
function addressOf(user: string, options: string, host = '127.0.0.1') {
  const url = Object.assign(new URL(admin), { username: user, hostname: host });
  return `${url}?${options.replace(/=(\w+\.crt)/, `=${folder}/$1`)}`;
}

async function ours(url: string, env = {}) {
  const { client } = await connectPostgres(url, env);
  return (await client.query(IS_TLS).finally(() => client.end())).rows[0].ssl ? 'tls' : 'plain';
}

async function expectAsPsql(url: string, expected: string) {
  const psql = spawnSync('psql', ['-XAtwc', IS_TLS, url], { encoding: 'utf8' });
  const theirs = { t: 'tls', f: 'plain' }[psql.stdout.trim()] ?? 'refused';
  expect([await ours(url).catch(() => 'refused'), theirs]).toEqual([expected, expected]);
}

it('has no query compiled, on any connection, though the server would', async () => {
  const { db, close } = await openDatabase(admin);
  const shown = await Promise.all([1, 2, 3].map(() => db.execute(sql`show jit`))).finally(close);
  expect(shown.map(({ rows }) => rows[0].jit)).toEqual(['off', 'off', 'off']);
  expect(await query(admin, 'show jit')).toEqual([{ jit: 'on' }]);
});

describe('a server without TLS', () => {
  it.each([
    ['', 'plain'],
    ['sslmode=prefer', 'plain'],
    ['sslmode=require', 'refused'],
  ])('at ?%s is %s', (options, expected) => expectAsPsql(addressOf('postgres', options), expected));
});

describe('a server with a private CA', () => {
  beforeAll(async () => {
    function certify(name: string, ...more: string[]) {
      const files = ['-keyout', `${name}.key`, '-out', `${name}.crt`, '-subj', `/CN=${name}`];
      const args = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...files, ...more];
      execFileSync('openssl', args, { cwd: folder, stdio: 'pipe' });
    }
    certify('ca');
    certify('other');
    certify(
      'server',
      '-CA',
      'ca.crt',
      '-CAkey',
      'ca.key',
      '-addext',
      'subjectAltName=IP:127.0.0.1',
    );
    const { uid, gid } = statSync(folder);
    chownSync(join(folder, 'server.key'), uid, gid);
    chmodSync(join(folder, 'server.key'), 0o600);
    writeFileSync(join(folder, 'pg_hba.conf'), HBA);
    await query(admin, 'alter system set ssl = on');
    await query(admin, 'select pg_reload_conf()');
    while ((await query(admin, 'show ssl'))[0].ssl !== 'on');
  });

  it.each([
    ['hosted', '', 'tls'],
    ['hosted', 'sslmode=disable', 'refused'],
    ['hosted', 'sslmode=allow', 'tls'],
    ['postgres', 'sslmode=allow', 'plain'],
    ['postgres', 'sslmode=prefer', 'tls'],
    ['local', 'sslmode=prefer', 'plain'],
    ['local', 'sslmode=require', 'refused'],
    ['hosted', 'ssl=true', 'tls'],
    ['hosted', 'sslmode=require', 'tls'],
    ['hosted', 'sslmode=require&sslrootcert=ca.crt', 'tls'],
    ['hosted', 'sslmode=require&sslrootcert=other.crt', 'refused'],
    ['hosted', 'sslmode=verify-ca', 'refused'],
    ['hosted', 'sslmode=verify-ca&sslrootcert=other.crt', 'refused'],
    ['hosted', 'sslmode=verify-full', 'refused'],
    ['hosted', 'sslmode=verify-full&sslrootcert=ca.crt', 'tls'],
    ['hosted', 'sslmode=verify-full&sslrootcert=system', 'refused'],
    ['hosted', 'sslmode=require&channel_binding=require', 'tls'],
    ['hosted', 'channel_binding=disable', 'tls'],
    ['local', 'channel_binding=require', 'refused'],
    ['clear', 'channel_binding=require', 'refused'],
    ['postgres', 'channel_binding=require', 'refused'],
  ])('takes %s at ?%s as psql does: %s', (user, options, expected) =>
    expectAsPsql(addressOf(user, options), expected),
  );

  it('checks the host’s name only for verify-full', async () => {
    const byName = (mode: string) =>
      addressOf('hosted', `sslmode=${mode}&sslrootcert=ca.crt`, 'localhost');
    await expectAsPsql(byName('verify-ca'), 'tls');
    await expectAsPsql(byName('verify-full'), 'refused');
    await expect(ours(byName('verify-full'))).rejects.toThrow('Use the host name');
  });

  it('reads PGSSLMODE, and pg’s own no-verify', async () => {
    expect(await ours(addressOf('postgres', ''), { PGSSLMODE: 'disable' })).toBe('plain');
    expect(await ours(addressOf('hosted', 'sslmode=no-verify'))).toBe('tls');
  });

  it('takes sslrootcert=system for the authorities that Node trusts', () => {
    const script = new URL('../../server/platform/db/postgres-connect.ts', import.meta.url).href;
    const code = `const { connectPostgres } = await import('${script}');
      const { client } = await connectPostgres(process.argv[1]);
      console.log(client.connection.stream.authorized);
      await client.end();`;
    const args = [
      '--import=tsx',
      '--input-type=module',
      '-e',
      code,
      addressOf('hosted', 'sslrootcert=system'),
    ];
    const env = { ...process.env, NODE_EXTRA_CA_CERTS: join(folder, 'ca.crt') };
    expect(execFileSync(process.execPath, args, { env, encoding: 'utf8' })).toContain('true');
  });

  it('serves the pools, the listener and doctor', async () => {
    const databaseUrl = addressOf('hosted', 'sslmode=require&channel_binding=require');
    const { db, listen, close } = await openDatabase(databaseUrl);
    const heard = new Promise<void>((resolve) => listen('contest', resolve));
    await notify(db, 'contest');
    await heard;
    expect((await db.execute(sql.raw(IS_TLS))).rows).toEqual([{ ssl: true }]);
    await close();
    expect((await checkDatabase({ databaseUrl, dataFolder: '' })).finding.level).toBe('ok');
  });

  it.each([
    ['hosted', 'sslmode=verify-full', 'add sslrootcert='],
    ['hosted', 'sslmode=require&sslrootcert=other.crt', 'provider’s CA certificate'],
    ['hosted', 'sslrootcert=absent.crt', 'Correct the path in sslrootcert'],
    ['hosted', 'sslmode=required', 'Use one of disable, allow'],
    ['hosted', 'sslmode=require&sslrootcert=system', 'Use verify-full'],
    ['postgres', 'channel_binding=require', 'take channel_binding out'],
    ['nobody', 'sslmode=require', 'the host, user, password'],
  ])('has doctor tell %s at ?%s to %s', async (user, options, mend) => {
    const { finding } = await checkDatabase({
      databaseUrl: addressOf(user, options),
      dataFolder: '',
    });
    expect(finding).toMatchObject({ level: 'FAIL', mend: expect.stringContaining(mend) });
    expect(JSON.stringify(finding)).not.toContain(DATABASE_PASSWORD);
  });
});
