import { createDecipheriv, hkdfSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { formatCode } from '#domain/people/invitation.ts';
import { makeRecoveryCode, readRecoveryCode } from '#src/actions/session/wallet/recovery-code.ts';
import { lockerOf } from '#src/chain/locker.ts';
import { makePracticeKey } from '#src/chain/wallets.ts';

const CODE = '0123456789ABCDEFGHJKMNPQ';
const { privateKey } = makePracticeKey();

test.each([
  ['account', '0000000000000000'],
  ['project', '0000000000000001'],
] as const)('the copy of an %s key is in the documented format', async (role, header) => {
  const derive = (label: string) =>
    Buffer.from(hkdfSync('sha256', CODE, '', `buildstake kept wallet 1: ${label}`, 32));
  const locker = await lockerOf(CODE);
  const { token, ciphertext } = await locker.wrap({ role, privateKey });
  const kw = createDecipheriv('id-aes256-wrap', derive('wrapping key'), Buffer.alloc(8, 0xa6));
  expect(token).toBe(derive('token').toString('hex'));
  expect(kw.update(ciphertext, 'hex', 'hex')).toBe(header + privateKey.slice(2));
  expect(await locker.unwrap(ciphertext)).toEqual({ role, privateKey });
});

test('a copy opens neither with its token, nor once it is changed', async () => {
  const locker = await lockerOf(CODE);
  const { token, ciphertext } = await locker.wrap({ role: 'account', privateKey });
  expect(await (await lockerOf(token)).unwrap(ciphertext)).toBeNull();
  expect(await locker.unwrap([...ciphertext].reverse().join(''))).toBeNull();
});

test('each recovery code is new, and reads back from the way that it is shown', () => {
  const code = makeRecoveryCode();
  expect(readRecoveryCode(formatCode(code))).toBe(code);
  expect(makeRecoveryCode()).not.toBe(code);
});

test.each([
  'o123 4567 89ab cdef ghjk mnpq\n',
  '\u200e0l23–4567–89AB–CDEF–GHJK–MNPQ',
  '“０I23-4567-89AB-CDEF-GHJK-MNPQ”.',
])('a code is read as people type it: %j', (typed) => {
  expect(readRecoveryCode(typed)).toBe(CODE);
});

test('a code of another length is called that', () => {
  expect(() => readRecoveryCode('0123-4567-89AB')).toThrow('24 characters, and this has 12');
});
