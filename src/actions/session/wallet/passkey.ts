// The server checks no passkey. One is only a place to keep a secret, which its PRF gives back.

import { toHex } from '@exodus/bytes/hex.js';
import { t } from '#domain/language/t.ts';

/** Another input would give another secret, and open nothing that was kept. */
const PRF = { prf: { eval: { first: new TextEncoder().encode('buildstake kept wallet 1') } } };
const NO_PRF = t(
  'This passkey cannot hold a wallet here. Use a recovery code, or another passkey.',
);

const random = (): Uint8Array<ArrayBuffer> => crypto.getRandomValues(new Uint8Array(32));

/** Why this page can use no passkey, or null. */
export function passkeyObstacle(): string | null {
  const { hostname, port } = location;
  if (hostname === '127.0.0.1')
    return t('Passkeys work at localhost:{port}, not at 127.0.0.1.', { port });
  if (/^[\d.]+$|^\[/.test(hostname)) return t('Passkeys do not work at an IP address.');
  return 'PublicKeyCredential' in window ? null : t('This browser has no passkeys.');
}

/** Resolves with the new passkey's secret. */
export async function makePasskey(name: string, signal: AbortSignal): Promise<string> {
  const publicKey: PublicKeyCredentialCreationOptions = {
    rp: { name: 'Buildstake' },
    // A passkey with an earlier one's id would replace it, and its secret with it.
    user: { id: random(), name, displayName: name },
    challenge: random(),
    pubKeyCredParams: [-7, -8, -257].map((alg) => ({ type: 'public-key', alg })),
    // The PRF gives another secret when the user is not verified.
    authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
    extensions: PRF,
  };
  const made = await answered(navigator.credentials.create({ publicKey, signal }));
  const { prf } = made.getClientExtensionResults();
  if (prf?.results) return secretOf(made);
  // Security keys give the secret only when they are used.
  if (prf?.enabled) return readPasskey(signal, [{ type: 'public-key', id: made.rawId }]);
  throw new Error(NO_PRF);
}

/** By default the person picks among their passkeys for this site. */
export async function readPasskey(
  signal: AbortSignal,
  allowCredentials: PublicKeyCredentialDescriptor[] = [],
): Promise<string> {
  const publicKey: PublicKeyCredentialRequestOptions = {
    challenge: random(),
    allowCredentials,
    userVerification: 'required',
    extensions: PRF,
  };
  return secretOf(await answered(navigator.credentials.get({ publicKey, signal })));
}

function secretOf(passkey: PublicKeyCredential): string {
  const secret = passkey.getClientExtensionResults().prf?.results?.first;
  if (!secret) throw new Error(NO_PRF);
  return toHex(new Uint8Array(secret as ArrayBuffer));
}

/** Browsers hide on purpose whether the person declined or had no passkey. */
async function answered(asked: Promise<Credential | null>): Promise<PublicKeyCredential> {
  try {
    return (await asked) as PublicKeyCredential;
  } catch (cause) {
    throw new Error(t('No passkey was used. Try again, or choose another way.'), { cause });
  }
}
