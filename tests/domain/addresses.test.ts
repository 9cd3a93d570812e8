import { describe, expect, it } from 'vitest';
import { logInWithPassword, register, removeEmail, sendCode } from '#domain/api/emails.ts';
import { address } from '#domain/api/fields.ts';
import { parseContractAddress } from '#domain/text/wallet-address.ts';

describe('a wallet address', () => {
  const RIGHT = '0xAB12cD34EFab12CD34EFab12CD34EFaB12Cd34EF';
  const MISTYPED = RIGHT.replace(/F$/, '1');
  const LOWER = RIGHT.toLowerCase();

  it.each([RIGHT, LOWER, `0x${RIGHT.slice(2).toUpperCase()}`, `\u200e ${RIGHT}\u200b`])(
    'is read from %j',
    (text) => expect(address.parse(text).toLowerCase()).toBe(LOWER),
  );

  it('is refused for its checksum, or for its form, but not for both', () => {
    const faults = (text: string) => address.safeParse(text).error?.issues;
    expect(faults(MISTYPED)).toMatchObject([{ message: expect.stringContaining('checksum') }]);
    expect(faults(`${MISTYPED}.`)).toMatchObject([{ message: expect.stringContaining('40 hex') }]);
  });

  it.each([
    [` ${RIGHT.toUpperCase()}\n`, LOWER],
    [`https://testnet.bscscan.com/address/${RIGHT}#code`, LOWER],
    [`bnb:${RIGHT}`, LOWER],
    [RIGHT.replace('34', '3\u00ad4'), LOWER],
    [MISTYPED, null],
    [`https://testnet.bscscan.com/address/${MISTYPED}`, null],
    [`https://testnet.bscscan.com/tx/0x${'ab12'.repeat(16)}`, null],
    [LOWER.slice(0, -1), null],
    [`${LOWER}/0x${'0'.repeat(40)}`, null],
  ])('of a contract in %j is %s', (text, found) => expect(parseContractAddress(text)).toBe(found));
});

describe('an email address', () => {
  const read = (email: string) => register.body.safeParse({ email, password1: '' }).data?.email;

  it.each([
    ['\u200bann@exam\u00adple.org\u200e', 'ann@example.org'],
    ['\u202aAnn <mailto:Ann@example.org>\u202c', 'ann@example.org'],
    ['“ann@example.org”,', 'ann@example.org'],
    ['ａｎｎ＠example。org', 'ann@example.org'],
    ['ann@BÜCHER.example', 'ann@xn--bcher-kva.example'],
    ['ann@xn--bcher-kva.example', 'ann@xn--bcher-kva.example'],
    ['ann@пример.рф', 'ann@xn--e1afmkfd.xn--p1ai'],
    ["'t.o'neill+tide@example.org", "'t.o'neill+tide@example.org"],
  ])('typed as %j is %s', (typed, stored) => expect(read(typed)).toBe(stored));

  it.each([
    'ann..b@example.org',
    '.ann@example.org',
    'ann.@example.org',
    'ann@example..org',
    'ann@example,org',
    'ann@example.o',
    'ann@1.5',
    'ann@bücher.example/x',
    `${'a'.repeat(65)}@example.org`,
  ])('is not %s', (typed) => expect(read(typed)).toBeUndefined());

  it('that an account holds already still signs in, is mailed a reset and can be removed', () => {
    const email = 'ann..b@example.org';
    expect(logInWithPassword.body.parse({ login: email, password: '' }).login).toBe(email);
    expect(removeEmail.params.parse({ email })).toEqual({ email });
    const mails = (code_type: string) => sendCode.body.safeParse({ email, code_type }).success;
    expect(['reset_password', 'register', 'verify_email'].map(mails)).toEqual([true, false, false]);
  });
});
