import { toBase64 } from '@exodus/bytes/base64.js';
import { getWallets } from '@wallet-standard/app';
import type { InputOf } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { solanaMessage } from '#domain/people/account.ts';
import { WALLET_FAILED } from '#domain/text/messages.ts';
import type { Api } from '#src/api/client.ts';

export type SignedBySolana = InputOf<'POST /api/passport/solana/login/'>['body'];

interface Account {
  address: string;
  chains: readonly string[];
}

interface Signature {
  signature: Uint8Array;
}

export interface SolanaWallet {
  name: string;
  connect(): Promise<{ address: string; sign(message: Uint8Array): Promise<Signature> }>;
}

interface Features {
  'standard:connect'?: { connect(): Promise<{ accounts: Account[] }> };
  'solana:signMessage'?: {
    signMessage(input: { account: Account; message: Uint8Array }): Promise<[Signature]>;
  };
}

/** What wallets from before the Wallet Standard put at `window.solana`. */
interface Provider {
  publicKey: { toString(): string };
  connect(): Promise<unknown>;
  signMessage(message: Uint8Array, encoding: 'utf8'): Promise<Signature>;
}

function fromStandard(name: string, features: Features): SolanaWallet[] {
  const { 'standard:connect': connector, 'solana:signMessage': signer } = features;
  if (!connector || !signer) return [];
  const connect: SolanaWallet['connect'] = async () => {
    const { accounts } = await connector.connect();
    const account = accounts.find(({ chains }) => chains.some((id) => id.startsWith('solana:')));
    if (!account) throw new Error(t('The wallet has no Solana account.'));
    return {
      address: account.address,
      sign: async (message) => (await signer.signMessage({ account, message }))[0],
    };
  };
  return [{ name, connect }];
}

export function solanaWallets(): SolanaWallet[] {
  const registered = getWallets()
    .get()
    .flatMap(({ name, features }) => fromStandard(name, features));
  const provider = (window as { solana?: Provider }).solana;
  if (registered.length > 0 || !provider) return registered;
  const connect: SolanaWallet['connect'] = async () => {
    await provider.connect();
    const address = provider.publicKey.toString();
    return { address, sign: (message) => provider.signMessage(message, 'utf8') };
  };
  return [{ name: 'Solana', connect }];
}

export function onSolanaWallet(listener: () => void): () => void {
  return getWallets().on('register', listener);
}

const failWith = (sentence: string) => (cause: unknown) => {
  throw new Error(sentence, { cause });
};

export async function signSolanaLogin(api: Api, wallet: SolanaWallet): Promise<SignedBySolana> {
  const { address, sign } = await wallet.connect().catch(failWith(WALLET_FAILED));
  const { data } = await api.call('GET /api/passport/solana/nonce/{address}/', {
    params: { address },
  });
  const message = new TextEncoder().encode(solanaMessage(location.origin, address, data.nonce));
  const { signature } = await sign(message).catch(failWith(t('The message was not signed.')));
  return { address, nonce: data.nonce, signature: toBase64(Uint8Array.from(signature)) };
}
