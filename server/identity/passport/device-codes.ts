import { and, eq, gt } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { DEVICE_CODE_LIFETIME } from '#domain/people/account.ts';
import { formatCode } from '#domain/people/invitation.ts';
import { lockAccount } from '#server/people/profiles/accounts.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { randomCode } from '#server/platform/random-code.ts';
import type { Services } from '#server/platform/services.ts';
import { hashOf } from './hash.ts';
import { type Login, startLogin } from './logins.ts';
import { deviceCodes, logins } from './tables.ts';

function hashOfCode(typed: string): string {
  const plain = typed.toUpperCase().replace(/[^A-Z\d]/g, '');
  return hashOf(plain.replaceAll('O', '0').replace(/[IL]/g, '1'));
}

/** A guess is tried against every account's code at once, so a code has 60 bits. */
export async function makeDeviceCode(
  { db, wallClock }: Services,
  { token }: Login,
): Promise<ReplyOf<'POST /api/passport/device/code/'>> {
  const code = formatCode(randomCode());
  const expiresAt = new Date(wallClock.now() + DEVICE_CODE_LIFETIME);
  const fresh = { codeHash: hashOfCode(code), expiresAt };
  await db
    .insert(deviceCodes)
    .values({ tokenHash: hashOf(token), ...fresh })
    .onConflictDoUpdate({ target: deviceCodes.tokenHash, set: fresh });
  return { code, expires_at: expiresAt.toISOString() };
}

export function signInWithDeviceCode({ db, wallClock }: Services, code: string): Promise<Login> {
  const now = wallClock.now();
  const { codeHash, expiresAt, tokenHash } = deviceCodes;
  const valid = and(eq(codeHash, hashOfCode(code)), gt(expiresAt, new Date(now)));
  const refusal = refuseField('code', 'wrong_device_code');
  return db.transaction(async (tx) => {
    const [maker] = await tx
      .select({ userId: logins.userId })
      .from(deviceCodes)
      .innerJoin(logins, eq(logins.tokenHash, tokenHash))
      .where(valid);
    if (!maker) throw refusal;
    await lockAccount(tx, maker.userId);
    if ((await tx.delete(deviceCodes).where(valid).returning()).length === 0) throw refusal;
    return { ...maker, token: await startLogin(tx, maker.userId, now, { isByDeviceCode: true }) };
  });
}
