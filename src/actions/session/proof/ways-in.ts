import type { Network, ReplyOf } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { failureOf } from '#domain/points/transaction.ts';
import { WALLET_FAILED } from '#domain/text/messages.ts';
import { ApiError } from '#src/api/errors.ts';
import { signLogin } from '#src/chain/log-in.ts';
import type { SignedBySolana } from '#src/chain/solana.ts';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { ownWallet } from '../wallet/own-wallet.ts';

type Connection = ReplyOf<'GET /api/passport/social/connections/'>['data'][number];

export interface WaysIn extends Record<'wallet' | 'github' | 'solana', Connection | undefined> {
  /** An address that the account's password goes with, if it has one. */
  passwordOf: string | undefined;
  /** Those that a code can be mailed to. */
  emails: string[];
}

const WALLET_PROBLEMS: Record<string, string> = {
  noWallet: t('Your wallet is not in this browser. Bring it here, or do this where it is.'),
  wrongAccount: t('Switch your wallet to this account’s address, and try again.'),
  refused: t('You declined to sign the message.'),
};

/** Never from the cache: a way in that was removed meanwhile would sign in to a new account. */
export async function readWaysIn(): Promise<WaysIn> {
  const [{ data: offered }, { data: connections }, { data: emails }] = await Promise.all([
    api.call('GET /api/passport/methods/', {}),
    api.call('GET /api/passport/social/connections/', {}),
    api.call('GET /api/passport/email/', {}),
  ]);
  const linked = (wanted: Connection['provider']): Connection | undefined =>
    connections.data.find(({ provider }) => provider === wanted);
  const verified = emails.data.filter((row) => row.verified).map((row) => row.email);
  return {
    wallet: linked('metamask'),
    github: offered.github ? linked('github') : undefined,
    solana: linked('solana'),
    passwordOf: emails.has_password ? verified[0] : undefined,
    emails: offered.email ? verified : [],
  };
}

export async function proveByWallet(session: SignedIn, network: Network): Promise<void> {
  try {
    const body = await signLogin(api, network, await ownWallet(session, network), 'login');
    await api.call('POST /api/passport/metamask/login/', { body });
  } catch (cause) {
    if (cause instanceof ApiError) throw cause;
    throw new Error(WALLET_PROBLEMS[failureOf(cause).reason] ?? WALLET_FAILED, { cause });
  }
}

export async function proveBySolana(linked: Connection, body: SignedBySolana): Promise<void> {
  if (body.address !== linked.uid)
    throw new Error(t('Switch your Solana wallet to {name}.', { name: linked.name }));
  await api.call('POST /api/passport/solana/login/', { body });
}

export function mailProofCode(email: string): Promise<unknown> {
  return api.call('POST /api/passport/email/{email}/proof-code/', { params: { email } });
}
