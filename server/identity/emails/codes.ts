import { randomInt } from 'node:crypto';
import { and, eq, gt, lt, lte, sql } from 'drizzle-orm';
import { MAIL_CODE_LIFETIME } from '#domain/people/account.ts';
import { brandLetter } from '#server/contest/branding/brand-letter.ts';
import { languageOf } from '#server/people/notifications/language.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { hashOf } from '../passport/hash.ts';
import { type CodeType, writeLetter } from './letters.ts';
import { chargeTarget } from './limits.ts';
import { findOwner } from './owner.ts';
import { mailCodes } from './tables.ts';

const MAX_ATTEMPTS = 5;

/** A code proves an address for one purpose. One for a signed-in user also names its account. */
interface Purpose {
  type: CodeType;
  email: string;
  userId?: string;
}

export interface Asker {
  client: string;
  languages: string[];
}

const keyOf = ({ type, email, userId }: Purpose): string => hashOf(`${type} ${userId} ${email}`);

export function wrongCode(): ApiError {
  return refuseField('code', 'wrong_mail_code');
}

export function requireMail({ mail }: Services): NonNullable<Services['mail']> {
  if (!mail) throw new ApiError(403, 'no_mail');
  return mail;
}

/**
 * Stores one code and sends one mail whether or not the address has an account, so that neither
 * the reply nor its timing tells. Only the mail does, by leaving the code out.
 */
export async function mailCode(
  services: Services,
  purpose: Purpose,
  { client, languages }: Asker,
): Promise<void> {
  const { db, wallClock, origins, log } = services;
  const { type, email } = purpose;
  const mail = requireMail(services);
  await chargeTarget(services, 'mail', email, client);
  const code = String(randomInt(10 ** 8)).padStart(8, '0');
  const needsOwner = type === 'reset_password' || type === 'prove';
  const owner = await findOwner(db, email);
  const isOfUse = (owner !== undefined) === needsOwner;
  const language = await languageOf(db, purpose.userId ?? owner?.userId, languages);
  const letter = await brandLetter(services, language, (name) => ({
    to: email,
    ...writeLetter(type, name, origins[0] ?? '', isOfUse ? code : null),
  }));
  try {
    await mail.send(letter);
  } catch (error) {
    // The error's text may quote the address.
    const { code: reason, command, responseCode } = Object(error);
    log.warn({ reason, command, responseCode }, 'A mail was not sent');
    if (command === 'RCPT TO' && responseCode >= 500) {
      throw refuseField('email', 'email_refused');
    }
    throw new ApiError(503, 'mail_unavailable');
  }

  const now = wallClock.now();
  const fresh = {
    codeHash: isOfUse ? hashOf(code) : '',
    attempts: 0,
    expiresAt: new Date(now + MAIL_CODE_LIFETIME),
  };
  await db.delete(mailCodes).where(lte(mailCodes.expiresAt, new Date(now)));
  await db
    .insert(mailCodes)
    .values({ key: keyOf(purpose), ...fresh })
    .onConflictDoUpdate({ target: mailCodes.key, set: fresh });
}

/**
 * Uses up an attempt, which no rollback gives back. For the right code, it resolves to the step
 * that spends it, which succeeds in one transaction only.
 */
export async function tryCode(
  { db, wallClock }: Services,
  purpose: Purpose,
  typed: string,
): Promise<(tx: Db) => Promise<void>> {
  const { key, codeHash, attempts, expiresAt } = mailCodes;
  const hash = hashOf(typed.normalize('NFKC').replace(/\D/g, ''));
  const own = eq(key, keyOf(purpose));
  const [tried] = await db
    .update(mailCodes)
    .set({ attempts: sql`${attempts} + 1` })
    .where(and(own, lt(attempts, MAX_ATTEMPTS), gt(expiresAt, new Date(wallClock.now()))))
    .returning();
  if (tried?.codeHash !== hash) throw wrongCode();
  return async (tx) => {
    const spent = await tx
      .delete(mailCodes)
      .where(and(own, eq(codeHash, hash)))
      .returning();
    if (spent.length === 0) throw wrongCode();
  };
}
