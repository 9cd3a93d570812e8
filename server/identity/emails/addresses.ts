import { and, eq, type SQL } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { said } from '#domain/language/t.ts';
import { MAX_EMAILS } from '#domain/people/account.ts';
import { hasVerifiedEmail, lockAccount } from '#server/people/profiles/accounts.ts';
import type { Db } from '#server/platform/db/database.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { type Login, startLogin } from '../passport/logins.ts';
import { keepingAWayIn } from '../passport/ways-in.ts';
import { alertAddress, alertOwner } from './alerts.ts';
import type { Asker } from './codes.ts';
import { mailCode, requireMail, tryCode, wrongCode } from './codes.ts';
import { isFreeToVerify } from './owner.ts';
import { emails, passwords } from './tables.ts';

type EmailRow = typeof emails.$inferSelect;

function listOf(db: Db, userId: string): Promise<EmailRow[]> {
  const own = eq(emails.userId, userId);
  return db.select().from(emails).where(own).orderBy(emails.addedAt, emails.email);
}

function ownRow(userId: string, email: string): SQL | undefined {
  return and(eq(emails.userId, userId), eq(emails.email, email));
}

async function requireOwn(db: Db, userId: string, email: string): Promise<EmailRow> {
  const [row] = await db.select().from(emails).where(ownRow(userId, email));
  if (!row) throw refuseField('email', 'email_not_yours', 404);
  return row;
}

async function requireVerified(db: Db, userId: string, email: string): Promise<void> {
  if ((await requireOwn(db, userId, email)).isVerified) return;
  throw refuseField('email', 'email_not_verified');
}

export async function readEmails(
  db: Db,
  userId: string,
): Promise<ReplyOf<'GET /api/passport/email/'>> {
  return {
    data: (await listOf(db, userId)).map(({ email, isVerified, isPrimary }) => ({
      email,
      verified: isVerified,
      primary: isPrimary,
    })),
    has_password: (await db.$count(passwords, eq(passwords.userId, userId))) > 0,
  };
}

export async function addEmail(
  services: Services,
  userId: string,
  email: string,
  asker: Asker,
): Promise<void> {
  const { db, wallClock } = services;
  requireMail(services);
  await db.transaction(async (tx) => {
    await lockAccount(tx, userId);
    const held = await listOf(tx, userId);
    if (held.some((row) => row.email === email)) return;
    if (held.length >= MAX_EMAILS) {
      throw refuseField('email', { code: 'too_many_emails', max: MAX_EMAILS });
    }
    await tx.insert(emails).values({ userId, email, addedAt: new Date(wallClock.now()) });
  });
  await askToVerify(services, userId, email, asker);
}

export async function askToVerify(
  services: Services,
  userId: string,
  email: string,
  asker: Asker,
): Promise<void> {
  if ((await requireOwn(services.db, userId, email)).isVerified) {
    throw refuseField('email', 'email_already_verified');
  }
  await mailCode(services, { type: 'verify_email', email, userId }, asker);
}

export async function verifyEmail(
  services: Services,
  userId: string,
  email: string,
  code: string,
): Promise<void> {
  const { db } = services;
  if ((await requireOwn(db, userId, email)).isVerified) return;
  const spend = await tryCode(services, { type: 'verify_email', email, userId }, code);
  await db.transaction(async (tx) => {
    await lockAccount(tx, userId);
    await requireOwn(tx, userId, email);
    await spend(tx);
    if (!(await isFreeToVerify(tx, email))) throw wrongCode();
    await alertOwner(
      tx,
      userId,
      said('The address {name} was added to your account.', { name: email }),
      services.wallClock.now(),
    );
    const isPrimary = !(await hasVerifiedEmail(tx, userId));
    await tx.update(emails).set({ isVerified: true, isPrimary }).where(ownRow(userId, email));
  });
}

export async function askToProve(
  services: Services,
  userId: string,
  email: string,
  asker: Asker,
): Promise<void> {
  await requireVerified(services.db, userId, email);
  await mailCode(services, { type: 'prove', email, userId }, asker);
}

export async function proveByEmail(
  services: Services,
  userId: string,
  email: string,
  code: string,
): Promise<Login> {
  const { db, wallClock } = services;
  await requireVerified(db, userId, email);
  const spend = await tryCode(services, { type: 'prove', email, userId }, code);
  return db.transaction(async (tx) => {
    await lockAccount(tx, userId);
    await spend(tx);
    return { userId, token: await startLogin(tx, userId, wallClock.now()) };
  });
}

export function makePrimary(db: Db, userId: string, email: string): Promise<void> {
  return db.transaction(async (tx) => {
    await lockAccount(tx, userId);
    await requireVerified(tx, userId, email);
    await tx.update(emails).set({ isPrimary: false }).where(eq(emails.userId, userId));
    await tx.update(emails).set({ isPrimary: true }).where(ownRow(userId, email));
  });
}

export function removeEmail(services: Services, userId: string, email: string): Promise<void> {
  return keepingAWayIn(services, userId, 'email', async (tx) => {
    const [removed] = await tx.delete(emails).where(ownRow(userId, email)).returning();
    if (!removed?.isVerified) return;
    if (removed.isPrimary) await replacePrimary(tx, userId);
    // The address itself is told too, as whoever removes it may have made their own primary.
    const change = said('The address {name} was removed from your account.', { name: email });
    await alertAddress(tx, { to: email, userId, change }, services.wallClock.now());
    await alertOwner(tx, userId, change, services.wallClock.now());
  });
}

/** The oldest verified address succeeds the primary one. The password goes with the last. */
async function replacePrimary(tx: Db, userId: string): Promise<void> {
  const heir = (await listOf(tx, userId)).find(({ isVerified }) => isVerified);
  if (heir) await tx.update(emails).set({ isPrimary: true }).where(ownRow(userId, heir.email));
  else await tx.delete(passwords).where(eq(passwords.userId, userId));
}
