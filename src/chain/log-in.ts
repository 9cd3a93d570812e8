import { createSiweMessage } from 'viem/siwe';
import type { Network } from '#domain/api/types.ts';
import type { Api } from '#src/api/client.ts';
import type { Wallet } from './wallets.ts';

const AIMS = {
  login: 'Sign in to Buildstake.',
  connect: 'Link this wallet to your Buildstake account.',
};

/** EIP-4361. The message carries the server's time, so a wrong device clock cannot spoil it. */
export async function signLogin(
  api: Api,
  network: Network,
  wallet: Pick<Wallet, 'address' | 'signMessage'>,
  process: keyof typeof AIMS,
): Promise<{ message: string; signature: string }> {
  const { data: challenge } = await api.call('GET /api/passport/metamask/nonce/', {});
  const message = createSiweMessage({
    domain: location.host,
    uri: location.origin,
    address: wallet.address,
    statement: `${AIMS[process]} This is free and sends no transaction.`,
    version: '1',
    chainId: network.chain_id,
    nonce: challenge.nonce,
    issuedAt: new Date(challenge.issued_at),
  });
  return { message, signature: await wallet.signMessage(message) };
}
