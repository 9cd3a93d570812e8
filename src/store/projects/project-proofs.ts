// The requests by which an owner proves a project's wallet, repositories and contracts.
import type { Project, RepoCheck } from '#domain/api/types.ts';
import type { Address } from '#domain/points/staking.ts';
import type { Api } from '#src/api/client.ts';
import type { Store } from '../database/database.ts';
import { projectResource, saveProject } from './projects.ts';

interface Signer {
  address: Address;
  signMessage(message: string): Promise<string>;
}

export async function bindWallet(
  store: Store,
  api: Api,
  id: number,
  signer: Signer,
): Promise<void> {
  const request = { params: { id } };
  const { data } = await api.call('GET /api/my-projects/{id}/wallet/nonce', request);
  const signature = await signer.signMessage(data.message);
  const body = { address: signer.address, nonce: data.nonce, signature };
  await saveProject(
    store,
    await api.heldTo(store.viewer).call('POST /api/my-projects/{id}/wallet', { ...request, body }),
  );
}

export async function unbindWallet(store: Store, api: Api, { id, wallet }: Project): Promise<void> {
  const request = { params: { id }, query: wallet ?? {} };
  await saveProject(store, await api.call('DELETE /api/my-projects/{id}/wallet', request));
}

export async function checkRepos(api: Api, id: number): Promise<RepoCheck[]> {
  const request = { params: { id } };
  return (await api.call('POST /api/my-projects/{id}/verification', request)).data.data;
}

/** After a save: those that need no further proof, such as the owner's own, are verified at once. */
export async function verifyWhatCanBe(store: Store, api: Api, project: Project): Promise<void> {
  if (project.owner.id !== store.viewer || project.repos.every((repo) => repo.is_verified)) return;
  await checkRepos(api.heldTo(store.viewer), project.id);
  await projectResource(project.project_name).load(store, api);
}

/** Resolves with why it failed, or null. */
export async function proveContract(
  store: Store,
  api: Api,
  body: { project_id: number; onchain_link_id: number; task_id?: string },
): Promise<string | null> {
  const request = { body };
  const { data, viewer } = await api.call('POST /api/contracts/verify-project', request);
  await saveProject(store, { viewer, data: data.project });
  return data.result ? null : (data.reason ?? '');
}
