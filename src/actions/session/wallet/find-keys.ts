// Finding keys stores none. The caller does, once they are accepted.

import { privateKeyToAddress } from 'viem/accounts';
import { t } from '#domain/language/t.ts';
import { sameAddress, shortAddress } from '#domain/points/staking.ts';
import type { WayBack } from '#machines/bring-back.ts';
import type { Api } from '#src/api/client.ts';
import { lockerOf } from '#src/chain/locker.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import type { PracticeKey } from '#src/store/database/device.ts';
import { ofOwnProjects } from './keep-keys.ts';
import { readPasskey } from './passkey.ts';
import { readRecoveryCode } from './recovery-code.ts';

const NOTHING_KEPT = {
  passkey: t('No wallet is kept here with that passkey. If you have another, try that.'),
  code: t('No wallet is kept here with that code. Check it for typos.'),
};

/** What `way` opens, with the projects' keys that were kept with it. */
export async function findKeys(
  api: Api,
  way: WayBack,
  signal: AbortSignal,
): Promise<PracticeKey[]> {
  const keys = await open(api, way, signal);
  const own = keys.find(({ origin }) => origin !== 'project');
  return own ? [...keys, ...(await findProjectKeys(api, own))] : keys;
}

/** A failure stops nothing: they are looked for again when one has to sign. */
export function findProjectKeys(api: Api, own: PracticeKey): Promise<PracticeKey[]> {
  return keptWith(api, own.privateKey).catch(() => []);
}

/** The one of `keys` that a visitor may sign in with. */
export async function keyToSignIn(api: Api, keys: PracticeKey[]): Promise<PracticeKey> {
  const own = keys.find(({ origin }) => origin !== 'project');
  const use =
    own &&
    (await api.call('GET /api/passport/wallets/{address}/', { params: { address: own.address } }));
  if (own && !use?.data.is_only_for_project) return own;
  throw new Error(
    t(
      'That is a project’s wallet, which has no account. Sign in as the project’s owner, then bring it back in Account settings.',
    ),
  );
}

/** Stores those of `keys` that are the signed-in account's, and refuses if none is. */
export async function acceptOwnKeys(
  session: SignedIn,
  api: Api,
  keys: PracticeKey[],
): Promise<void> {
  const { user, accounts } = session;
  if (keys.some(({ address }) => sameAddress(address, user.wallet_address))) {
    return accounts.device.saveKeysOf(user.id, keys);
  }
  const own = await ofOwnProjects(session, api, keys);
  if (own.length === 0) {
    const held = shortAddress(keys[0]?.address ?? '');
    throw new Error(
      t('That holds {held}, which is neither your wallet nor one of your projects’.', { held }),
    );
  }
  await accounts.device.saveKeysOf(
    user.id,
    own.map((key) => ({ ...key, origin: 'project' })),
  );
}

async function open(api: Api, way: WayBack, signal: AbortSignal): Promise<PracticeKey[]> {
  if (way.kind === 'file') {
    const { unlockKey } = await import('#src/chain/keystore.ts');
    return [{ ...(await unlockKey(way.file, way.password)), origin: 'imported', keeping: 'kept' }];
  }
  const secret = way.kind === 'code' ? readRecoveryCode(way.code) : await readPasskey(signal);
  const keys = await keptWith(api, secret);
  if (keys.length === 0) throw new Error(NOTHING_KEPT[way.kind]);
  return keys;
}

async function keptWith(api: Api, secret: string): Promise<PracticeKey[]> {
  const { token, unwrap } = await lockerOf(secret);
  const { data } = await api.call('POST /api/passport/kept-wallets/find/', { body: { token } });
  const keys: PracticeKey[] = [];
  for (const ciphertext of data.data) {
    const content = await unwrap(ciphertext);
    if (!content) continue;
    keys.push({
      address: privateKeyToAddress(content.privateKey),
      privateKey: content.privateKey,
      origin: content.role === 'project' ? 'project' : 'imported',
      keeping: 'kept',
      copies: [{ token, ciphertext }],
    });
  }
  return keys;
}
