import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as rest } from 'node:timers/promises';
import { client } from '#tests/server/support/client.ts';
import { LOGIN, newAccount, signedLogin } from '#tests/server/support/users.ts';

export type Stops = (() => unknown)[];
type Call = () => Promise<{ status: number }>;

export const mb = (value: number) => `${value.toFixed(0)} MB`;
export const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
export const repeat = <Value>(length: number, make: (at: number) => Value) =>
  Array.from({ length }, (_, at) => make(at));

export function tally(statuses: number[]) {
  const count = (status: number) => statuses.filter((other) => other === status).length;
  return [...new Set(statuses)]
    .sort()
    .map((status) => `${count(status)} × ${status}`)
    .join(', ');
}

/** A new user of the contest in `cwd`, whose public address is not the one that it is served at. */
export async function newUser(url: string, cwd: string) {
  const settings = await readFile(join(cwd, 'buildstake.json'), 'utf8');
  const uri = /"public_url": "(.+?)"/.exec(settings)[1];
  const signed = await signedLogin(url, newAccount(), { uri, domain: new URL(uri).host });
  const { token, user } = (await client(url).post(LOGIN, signed)).body;
  return { ...client(url, token), token, id: user.id, username: user.username };
}

/** Makes each call again and again, 50 ms apart, for as long as `work` takes. */
export async function meanwhile<Result>(calls: Call[], work: () => Promise<Result>) {
  const seen = { worst: 0, statuses: [] as number[] };
  let isOver = false;
  const watching = calls.map(async (call) => {
    while (!isOver) {
      const start = performance.now();
      const { status } = await call();
      seen.statuses.push(status);
      seen.worst = Math.max(seen.worst, performance.now() - start);
      await rest(50);
    }
  });
  const start = performance.now();
  const result = await work().finally(() => {
    isOver = true;
  });
  const took = performance.now() - start;
  await Promise.all(watching);
  return { ...seen, took, result, isWell: seen.statuses.every((status) => status === 200) };
}

/**
 * A process's resident megabytes before `work`, and their peak by Linux's own count, to which the
 * peak of its largest child is added, less the program files that both have mapped.
 */
export async function memoryDuring<Result>(pid: number, work: () => Promise<Result>) {
  const read = (path: string) => readFile(`/proc/${path}`, 'utf8').catch(() => '');
  const sizeIn = (status: string, field: string) =>
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1] ?? 0) * 0.001024;
  const peakOf = async (id: number) => sizeIn(await read(`${id}/status`), 'VmHWM');
  await writeFile(`/proc/${pid}/clear_refs`, '5');
  const before = await peakOf(pid);
  let ofChild = 0;
  const sampling = setInterval(async () => {
    for (const child of (await read(`${pid}/task/${pid}/children`)).match(/\d+/g) ?? []) {
      // Until it has started its own program, a child counts its parent's memory.
      if (!(await read(`${child}/cmdline`)).includes('sharp')) continue;
      const status = await read(`${child}/status`);
      ofChild = Math.max(ofChild, sizeIn(status, 'VmHWM') - sizeIn(status, 'RssFile'));
    }
  }, 25);
  const result = await work().finally(() => clearInterval(sampling));
  return { before, result, peak: (await peakOf(pid)) + ofChild };
}

export async function until(isSo: () => Promise<boolean>) {
  const deadline = performance.now() + 300_000;
  while (!(await isSo())) {
    if (performance.now() > deadline) throw new Error(`Never came true: ${isSo}`);
    await rest(100);
  }
}
