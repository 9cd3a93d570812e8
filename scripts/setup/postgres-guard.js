// Runs a throwaway PostgreSQL and prints its URL. It ends it when its own input closes, which
// happens however the process that started it dies.
import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './free-port.js';

const [programs = ''] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'buildstake-postgres-'));
// PostgreSQL refuses to run as root.
const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
if (user) chownSync(folder, user.uid, user.gid);
/** @type {(program: string, ...args: string[]) => void} */
const run = (program, ...args) => {
  execFileSync(join(programs, program), ['-D', 'data', ...args], { cwd: folder, ...user });
};

const port = await freePort();
run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
const settings = `-p ${port} -h 127.0.0.1 -c unix_socket_directories= ${process.argv[3] ?? ''}`;
run('pg_ctl', '--wait', '--log=log', '-o', settings, 'start');
process.on('exit', () => {
  run('pg_ctl', '--mode=immediate', 'stop');
  rmSync(folder, { recursive: true, force: true });
});
process.stdin.on('close', () => process.exit()).resume();
process.stdout.write(`postgres://postgres@127.0.0.1:${port}/postgres`);
