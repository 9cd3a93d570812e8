import { encryptKeystoreJson } from 'ethers';
import { describe, expect, test } from 'vitest';
import { lockKey, unlockKey } from '#src/chain/keystore.ts';
import { makePracticeKey } from '#src/chain/wallets.ts';

const key = makePracticeKey();
const json = await encryptKeystoreJson(key, 'pässword', { scrypt: { N: 1024 } });
const pretty = JSON.stringify(JSON.parse(json), null, 2);
const utf16 = Buffer.from(`\ufeff${json}`, 'utf16le');
const open = (content, password = 'pässword') => unlockKey(new Blob([content]), password);

test('a backup opens to the same key, and does not hold it in the clear', async () => {
  const backup = await lockKey(key, 'pässword');
  expect(backup).not.toContain(key.privateKey.slice(2));
  expect(await open(backup)).toEqual(key);
}, 60_000);

describe('a backup still opens', () => {
  test.each([
    ['with a byte order mark', `\ufeff${json}`],
    ['indented, with CRLF', `${pretty.replaceAll('\n', '\r\n')}\r\n`],
    ['as UTF-16', utf16],
    ['as big-endian UTF-16', Buffer.from(utf16).swap16()],
  ])('%s', async (_, content) => {
    expect(await open(content)).toEqual(key);
  });

  test('with the password’s accent typed as two characters', async () => {
    expect(await open(json, 'pässword'.normalize('NFD'))).toEqual(key);
  });
});

test.each([
  ['an empty file', '', /not a wallet backup/],
  ['other JSON', '{"a":1}', /not a wallet backup/],
  ['a huge file', json + ' '.repeat(20_000), /not a wallet backup/],
  ['a missing part', json.replace('"ciphertext"', '"other"'), /damaged/],
  ['settings that would freeze the tab', json.replace('"n":1024', '"n":1073741824'), /too slow/],
])('%s is refused with its cause', async (_, content, why) => {
  await expect(open(content)).rejects.toThrow(why);
});

test('a wrong password is called that', async () => {
  await expect(open(json, 'other')).rejects.toThrow('The password is wrong.');
});
