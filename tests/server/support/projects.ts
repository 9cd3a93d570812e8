import { expect } from 'vitest';
import type { Project } from '#domain/api/types.ts';
import type { client } from './client.ts';
import { newAccount } from './users.ts';

type Caller = ReturnType<typeof client>;
type Reply = Awaited<ReturnType<Caller['send']>>;

/** The body of a request that must succeed. */
export async function ok(sent: Promise<Reply>) {
  const { status, body } = await sent;
  expect(status, JSON.stringify(body)).toBe(200);
  return body;
}

export const pathOf = ({ id }: Project) => `/api/my-projects/${id}`;

export function newProject(user: Caller, content: object = {}): Promise<Project> {
  return ok(user.post('/api/my-projects', { title: 'Kiln', ...content }));
}

export const edit = (user: Caller, project: Project, body: object) =>
  user.send('PATCH', pathOf(project), { body });

/** The body of a request to bind `wallet`, with a fresh nonce. */
export async function signedBinding(user: Caller, project: Project, wallet = newAccount()) {
  const { nonce, message } = await user.read(`${pathOf(project)}/wallet/nonce`);
  return { address: wallet.address, nonce, signature: await wallet.signMessage({ message }) };
}

/** A project with a wallet, ready to submit. */
export async function boundProject(user: Caller, content: object = {}, wallet = newAccount()) {
  const project = await newProject(user, content);
  const binding = await signedBinding(user, project, wallet);
  return (await ok(user.post(`${pathOf(project)}/wallet`, binding))) as Project;
}

export const submit = (user: Caller, { id }: Project, choices: object = {}) =>
  user.post('/api/submissions', { project_id: id, track_id: 1, contest_id: 1, ...choices });

/** To the invitation to its team. */
export const answer = (user: Caller, { id }: Project, accepted = true) =>
  user.post(`/api/my-teams/${id}/answer`, { accepted });
