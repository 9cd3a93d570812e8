import { and, eq, getTableColumns, isNotNull, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import type { AuthUser } from '#domain/api/types.ts';
import { searchTextOf } from '#domain/building/builder-search.ts';
import { shortAddress } from '#domain/points/staking.ts';
import { isOrganiser } from '#server/contest/contests/organisers.ts';
import { emails } from '#server/identity/emails/tables.ts';
import { type Db, lockUntilCommit, onlyRow } from '#server/platform/db/database.ts';
import { signInRequired } from '#server/platform/http/api-error.ts';
import { judges } from '#server/scoring/judging/tables.ts';
import { avatarPath } from '../avatars/routes.ts';
import { readOwnLanguage } from '../notifications/language.ts';
import type { UserRow } from './find-user.ts';
import { generateName } from './generated-name.ts';
import { users } from './tables.ts';
import { isUsernameTaken } from './usernames.ts';

/** What shows in place of someone who deleted their account. Nobody can take this username. */
export const NAMELESS = {
  username: 'deleted',
  nickname: 'Deleted account',
  avatar: avatarPath('deleted'),
};

/** Moves what later areas keep for a wallet from its deleted account to its new one. */
export type HandOver = (tx: Db, fromId: string, toId: string) => Promise<void>;

/** Someone who brings a wallet is on their way to a stake, and is not asked for names. */
export async function createAccount(tx: Db, now: number, address?: Address): Promise<string> {
  let name = generateName();
  while (await isUsernameTaken(tx, name.username)) name = generateName();
  const named = { ...name, avatar: avatarPath(name.username), searchText: searchTextOf(name) };
  const user = { ...named, address, needsSetup: !address, createdAt: new Date(now) };
  return onlyRow(await tx.insert(users).values(user).returning({ id: users.id })).id;
}

/** An account for someone whom an organiser has named, and who brings no way in of their own. */
export async function createGuest(tx: Db, name: string, now: number): Promise<string> {
  const id = await createAccount(tx, now);
  const { username } = await lockAccount(tx, id);
  const searchText = searchTextOf({ username, nickname: name });
  await tx
    .update(users)
    .set({ nickname: name, searchText, needsSetup: false })
    .where(eq(users.id, id));
  return id;
}

/** Nobody else can link the wallet until `tx` ends. */
export async function findWalletOwner(tx: Db, address: Address): Promise<UserRow | undefined> {
  await lockUntilCommit(tx, `wallet:${address.toLowerCase()}`);
  const [user] = await tx
    .select()
    .from(users)
    .where(eq(users.address, address))
    .for('no key update');
  return user;
}

/**
 * The id of the wallet's account, which is made on first sight. After a deletion it is another id,
 * so nothing that was meant for the old account, or waits in its name, can reach the new one.
 */
export async function findOrCreateAccount(
  tx: Db,
  address: Address,
  now: number,
  handOver: HandOver,
): Promise<string> {
  const user = await findWalletOwner(tx, address);
  if (!user) return createAccount(tx, now, address);
  if (!user.isDeleted) return user.id;
  await reviseUser(tx, user.id, { address: null, isBanned: false, isExcluded: false });
  const id = await createAccount(tx, now, address);
  await reviseUser(tx, id, { isBanned: user.isBanned, isExcluded: user.isExcluded });
  await handOver(tx, user.id, id);
  return id;
}

/** Whatever changes an account's ways in, or pays its wallet, holds this until it commits. */
export async function lockAccount(
  tx: Db,
  id: string,
  strength: 'update' | 'no key update' | 'key share' = 'no key update',
): Promise<UserRow> {
  const [user] = await tx.select().from(users).where(eq(users.id, id)).for(strength);
  if (!user || user.isDeleted) throw signInRequired();
  return user;
}

/**
 * Comes first in a transaction that adds rows of this user's. Deleting the account then either
 * waits and finds those rows, or has happened, and they are refused. Other such writes do not wait.
 */
export async function holdAccount(tx: Db, id: string): Promise<void> {
  await lockAccount(tx, id, 'key share');
}

export async function finishSetup(db: Db, id: string): Promise<void> {
  await db.update(users).set({ needsSetup: false }).where(eq(users.id, id));
}

export async function readAuthUser(db: Db, id: string): Promise<AuthUser> {
  const user = onlyRow(
    await db
      .select({ ...getTableColumns(users), isOrganiser })
      .from(users)
      .where(eq(users.id, id)),
  );
  return {
    authenticated: true,
    id,
    username: user.username,
    nickname: user.nickname,
    avatar: user.avatar,
    short_intro: user.shortIntro,
    is_first_time_login: user.loginCount <= 1,
    needs_setup: user.needsSetup,
    is_organiser: user.isOrganiser,
    is_judge: (await db.$count(judges, and(eq(judges.userId, id), isNotNull(judges.linkHash)))) > 0,
    ...(await readOwnLanguage(db, id)),
    is_banned: user.isBanned,
    banner: user.banner,
    location: user.location,
    is_wallet_linked: user.address !== null,
    wallet_address: user.address,
    display_wallet_address: user.address && shortAddress(user.address),
  };
}

export async function hasVerifiedEmail(db: Db, userId: string): Promise<boolean> {
  return (await db.$count(emails, and(eq(emails.userId, userId), emails.isVerified))) > 0;
}

/** Raises the version, also when nothing of the row itself changes. */
export async function reviseUser(
  tx: Db,
  id: string,
  changes: Partial<typeof users.$inferInsert> = {},
): Promise<void> {
  await tx
    .update(users)
    .set({ ...changes, version: sql`${users.version} + 1` })
    .where(eq(users.id, id));
}

export async function countLogin(tx: Db, id: string): Promise<void> {
  await tx
    .update(users)
    .set({ loginCount: sql`${users.loginCount} + 1` })
    .where(eq(users.id, id));
}

export async function markExcluded(tx: Db, id: string, isExcluded: boolean): Promise<void> {
  await tx.update(users).set({ isExcluded }).where(eq(users.id, id));
}
