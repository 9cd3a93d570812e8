import { randomBytes } from 'node:crypto';
import { expect } from 'vitest';
import type { Repo } from '#domain/api/types.ts';
import type { client } from './client.ts';

/** A signed-in user of a demo or of `startInProcess`. */
type Caller = ReturnType<typeof client>;

/** Posts one of the stand-in's forms. */
export function submitForm(user: Caller, path: string, fields: Record<string, string>) {
  return user.send('POST', path, { raw: String(new URLSearchParams(fields)) });
}

/** Goes as far as GitHub's redirect, and resolves to the path of the callback. */
export async function authorize(user: Caller, button: Record<string, string>, more: object = {}) {
  const body = { process: 'connect', next: '/', ...more };
  const started = await user.post('/api/passport/github/login/', body);
  expect(started.status, JSON.stringify(started.body)).toBe(200);
  const { headers } = await submitForm(user, started.body.authorize_url, button);
  return String(headers.get('Location')).replace(user.url, '');
}

/** Where the callback sends the user. */
export async function comeBack(user: Caller, callback: string) {
  return (await user.send('GET', callback)).headers.get('Location');
}

/**
 * Links a new stand-in account by OAuth. It has the sample repositories `<login>/tip-jar` (its own),
 * `<login>-labs/rota` (as an admin) and `<login>/secret-garden` (private once imported).
 */
export async function linkGithub(user: Caller, ageInDays = 730) {
  const callback = await authorize(user, { age_in_days: String(ageInDays) });
  expect(await comeBack(user, callback)).toBe('/?github=linked');
  const { data } = await user.read('/api/passport/social/connections/');
  return { githubId: Number(data[1].uid), login: String(data[1].name) };
}

export async function importRepo(user: Caller, fullName: string): Promise<Repo> {
  const [repo_owner_username, repo_id] = fullName.split('/');
  const { status, body } = await user.post('/api/repos/import', { repo_owner_username, repo_id });
  expect(status, JSON.stringify(body)).toBe(200);
  return body;
}

/** Creates and imports an empty repository of the user's linked account. */
export async function newRepo(user: Caller, name = `repo-${randomBytes(4).toString('hex')}`) {
  const { status, headers } = await submitForm(user, '/api/demo/github/new', { name });
  expect(status).toBe(303);
  return importRepo(user, String(headers.get('Location')).replace('/api/demo/github/', ''));
}

/** Presses a button on the repository's page. */
export async function changeRepo(
  user: Caller,
  repo: Repo,
  action: 'push' | 'merge' | 'private' | 'public',
) {
  expect((await submitForm(user, repo.html_url, { action })).status).toBe(303);
}
