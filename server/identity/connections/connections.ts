import { eq } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { said } from '#domain/language/t.ts';
import { shortAddress } from '#domain/points/staking.ts';
import type { Refusal } from '#domain/refusals/refusal.ts';
import { sentenceOf } from '#domain/refusals/refusal.ts';
import { isBuilder } from '#server/contest/contests/is-builder.ts';
import { findUser } from '#server/people/profiles/find-user.ts';
import { hiddenSections } from '#server/people/resumes/resume.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { alertOwner } from '../emails/alerts.ts';
import { keepingAWayIn } from '../passport/ways-in.ts';
import { findGithubLink, unlinkGithub } from './github-link.ts';
import type { ConnectionServices } from './services.ts';
import { solanaAccounts } from './tables.ts';
import { unlinkWallet, walletLock } from './wallet-link.ts';

export type Connection = ReplyOf<'POST /api/passport/github/challenge/'>;

function connection(
  provider: Connection['provider'],
  { lock, ...shown }: Pick<Connection, 'uid' | 'name' | 'url'> & { lock: Refusal | null },
): Connection {
  return {
    id: provider,
    provider,
    ...shown,
    is_locked: lock !== null,
    lock_reason: lock && sentenceOf(lock),
  };
}

export async function readGithubConnection(
  { db, github }: Services,
  userId: string,
): Promise<Connection | undefined> {
  const link = await findGithubLink(db, userId);
  if (!link) return undefined;
  return connection('github', {
    uid: String(link.githubId),
    name: link.login,
    url: `${github.webUrl}/${link.login}`,
    lock: (await isBuilder(db, userId)) ? 'github_locked' : null,
  });
}

export async function readConnections(
  services: Services,
  { id, address }: Viewer,
): Promise<Connection[]> {
  const { db, chain } = services;
  const explorer = chain.network.explorer_url;
  const wallet =
    address &&
    connection('metamask', {
      uid: address,
      name: shortAddress(address),
      url: explorer && `${explorer}/address/${address}`,
      lock: await walletLock(db, id, address),
    });
  const solana = (await db.select().from(solanaAccounts).where(eq(solanaAccounts.userId, id))).map(
    ({ address: uid }) =>
      connection('solana', { uid, name: shortAddress(uid), url: null, lock: null }),
  );
  return [wallet, await readGithubConnection(services, id), ...solana].flatMap((one) => one ?? []);
}

/** GitHub shows with a profile's links. */
export async function readPublicAccounts(
  services: Services,
  userId: string,
): Promise<ReplyOf<'GET /api/passport/users/{id}/accounts/'>['data']> {
  const user = await findUser(services.db, userId);
  const hidesLinks = (await hiddenSections(services.db, user)).includes('connected_links');
  return (await readConnections(services, user))
    .filter(({ provider }) => provider === 'metamask' || (provider === 'github' && !hidesLinks))
    .map(({ provider, uid, name, url }) => ({ provider, uid, name, url }));
}

async function unlinkSolana(tx: Db, userId: string, wallNow: number): Promise<void> {
  const [link] = await tx
    .delete(solanaAccounts)
    .where(eq(solanaAccounts.userId, userId))
    .returning();
  if (!link) return;
  await alertOwner(
    tx,
    userId,
    said('The Solana wallet {name} was removed from your account.', { name: link.address }),
    wallNow,
  );
}

const UNLINK = new Map([
  ['metamask', { what: 'wallet' as const, unlink: unlinkWallet }],
  ['github', { what: 'github' as const, unlink: unlinkGithub }],
  ['solana', { what: 'solana' as const, unlink: unlinkSolana }],
]);

export function disconnectAccount(
  services: ConnectionServices,
  userId: string,
  id: string,
): Promise<void> {
  const known = UNLINK.get(id);
  if (!known) throw new ApiError(404, 'no_such_connection');
  return keepingAWayIn(services, userId, known.what, (tx) =>
    known.unlink(tx, userId, services.wallClock.now(), services),
  );
}
