// An account's own key is kept with a passkey or a code. Its projects' keys are kept with that key,
// so whatever brings it back, a backup file too, brings them. Without an own key on this device,
// they are kept with the passkey or the code themselves.
import { sameAddress } from '#domain/points/staking.ts';
import type { Api } from '#src/api/client.ts';
import { lockerOf } from '#src/chain/locker.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { belongsTo, isKept, type PracticeKey } from '#src/store/database/device.ts';
import { ownProjects } from '#src/store/projects/projects.ts';

/**
 * Keeps all of the account's keys that `secret`, or its kept own key, can keep. Earlier copies are
 * sent again, as a server that was reset or restored from a backup may have lost them.
 */
export async function keepKeys(session: SignedIn, api: Api, secret?: string): Promise<void> {
  const { user, accounts } = session;
  await claimProjectKeys(session, api);
  const keys = await accounts.device.keysOf(user);
  const own = keys.find(({ address }) => sameAddress(address, user.wallet_address));
  const ownAsSecret = own && (secret || isKept(own)) ? own.privateKey : undefined;

  async function withNewCopy(
    key: PracticeKey,
  ): Promise<Required<Pick<PracticeKey, 'address' | 'copies'>>> {
    const { address, privateKey, copies = [] } = key;
    const keptWith = key === own ? secret : (ownAsSecret ?? secret);
    if (!keptWith) return { address, copies };
    const role = key === own ? 'account' : 'project';
    const copy = await (await lockerOf(keptWith)).wrap({ role, privateKey });
    return { address, copies: [...copies.filter(({ token }) => token !== copy.token), copy] };
  }

  const kept = (await Promise.all(keys.map(withNewCopy))).filter(({ copies }) => copies.length > 0);
  if (kept.length === 0) return;
  const body = { copies: kept.flatMap(({ copies }) => copies) };
  await api.heldTo(user.id).call('POST /api/passport/kept-wallets/', { body });
  await accounts.device.markKept(kept);
}

/** Those of `keys` that are wallets of the account's projects. */
export async function ofOwnProjects(
  { store }: SignedIn,
  api: Api,
  keys: PracticeKey[],
): Promise<PracticeKey[]> {
  if (keys.length === 0) return [];
  const list = ownProjects();
  await list.load(store, api);
  const projects = (await list.read(store)) ?? [];
  return keys.filter((key) =>
    projects.some(({ wallet }) => sameAddress(wallet?.address, key.address)),
  );
}

/** Release 0.1.0 did not note whose project a key was made for. */
async function claimProjectKeys(session: SignedIn, api: Api): Promise<void> {
  const { user, accounts } = session;
  const strays = await accounts.device.practiceKeys
    .filter((key) => !isKept(key) && !belongsTo(key, user))
    .toArray();
  for (const { address } of await ofOwnProjects(session, api, strays)) {
    await accounts.device.changeKey(address, { owner: user.id });
  }
}
