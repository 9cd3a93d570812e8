import { eq } from 'drizzle-orm';
import { said } from '#domain/language/t.ts';
import { createAccount, hasVerifiedEmail, lockAccount } from '#server/people/profiles/accounts.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { endOtherLogins, type Login, startLogin } from '../passport/logins.ts';
import { alertOwner } from './alerts.ts';
import { tryCode, wrongCode } from './codes.ts';
import { chargeTarget } from './limits.ts';
import { findOwner, isFreeToVerify } from './owner.ts';
import { checkNewPassword, hashPassword, isPassword } from './password-hash.ts';
import { emails, passwords } from './tables.ts';

interface Proof {
  email: string;
  code: string;
  password1: string;
}

/** The password comes with the code, so whoever asked for a code to this address before set none. */
export async function finishRegistration(
  services: Services,
  { email, code, password1 }: Proof,
): Promise<Login> {
  const { db, clock, wallClock } = services;
  checkNewPassword(password1);
  const spend = await tryCode(services, { type: 'register', email }, code);
  const hash = await hashPassword(password1);
  return db.transaction(async (tx) => {
    await spend(tx);
    if (!(await isFreeToVerify(tx, email))) throw wrongCode();
    const userId = await createAccount(tx, clock.now());
    const addedAt = new Date(wallClock.now());
    await tx.insert(emails).values({ userId, email, isVerified: true, isPrimary: true, addedAt });
    await tx.insert(passwords).values({ userId, hash });
    return { userId, token: await startLogin(tx, userId, wallClock.now()) };
  });
}

export async function signInWithPassword(
  services: Services,
  email: string,
  password: string,
  client: string,
): Promise<Login> {
  const { db, wallClock } = services;
  const refusal = refuseField('login', 'wrong_login');
  await chargeTarget(services, 'password', email, client);
  const owner = await findOwner(db, email);
  if (!(await isPassword(password, owner?.passwordHash ?? undefined)) || !owner) throw refusal;
  const { userId } = owner;
  return db.transaction(async (tx) => {
    // A reset that came while the hash was computed must not be outlived.
    await lockAccount(tx, userId);
    if ((await findOwner(tx, email))?.passwordHash !== owner.passwordHash) throw refusal;
    return { userId, token: await startLogin(tx, userId, wallClock.now()) };
  });
}

export async function resetPassword(
  services: Services,
  { email, code, password1 }: Proof,
): Promise<Login> {
  const { db, wallClock } = services;
  checkNewPassword(password1);
  const spend = await tryCode(services, { type: 'reset_password', email }, code);
  const hash = await hashPassword(password1);
  return db.transaction(async (tx) => {
    const userId = (await findOwner(tx, email))?.userId;
    if (!userId) throw wrongCode();
    await lockAccount(tx, userId);
    if ((await findOwner(tx, email))?.userId !== userId) throw wrongCode();
    await spend(tx);
    const login = { userId, token: await startLogin(tx, userId, wallClock.now()) };
    await replacePassword(tx, login, hash, wallClock.now());
    return login;
  });
}

export async function changePassword(
  services: Services,
  login: Login,
  { old_password = '', password1 }: { old_password?: string; password1: string },
  client: string,
): Promise<void> {
  const { db, wallClock } = services;
  const { userId } = login;
  const refusal = refuseField('old_password', 'wrong_password');
  checkNewPassword(password1);
  await chargeTarget(services, 'password', userId, client);
  const before = await readHash(db, userId);
  if (before && !(await isPassword(old_password, before))) throw refusal;
  const hash = await hashPassword(password1);
  await db.transaction(async (tx) => {
    await lockAccount(tx, userId);
    if ((await readHash(tx, userId)) !== before) throw refusal;
    if (!(await hasVerifiedEmail(tx, userId))) {
      throw new ApiError(403, 'password_needs_email');
    }
    await replacePassword(tx, login, hash, wallClock.now());
  });
}

async function readHash(db: Db, userId: string): Promise<string | undefined> {
  const [password] = await db.select().from(passwords).where(eq(passwords.userId, userId));
  return password?.hash;
}

async function replacePassword(tx: Db, login: Login, hash: string, now: number): Promise<void> {
  if (!(await readHash(tx, login.userId)))
    await alertOwner(tx, login.userId, said('A password was added to your account.'), now);
  await tx
    .insert(passwords)
    .values({ userId: login.userId, hash })
    .onConflictDoUpdate({ target: passwords.userId, set: { hash } });
  await endOtherLogins(tx, login);
}
