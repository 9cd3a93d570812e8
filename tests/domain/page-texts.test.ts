import { expect, test } from 'vitest';
import { formatPrize, readPageTexts } from '#domain/contest/page-texts.ts';

const read = (content: string) => readPageTexts({ title: 'Spring', content, prize: null });
const defaults = read('{}');

test('the defaults are the contest’s title and a pool of 10,000 USDT', () => {
  expect(defaults).toMatchObject({ title: 'Spring', prize_total: 10_000, prize_currency: 'USDT' });
  expect(formatPrize(defaults)).toBe('$10,000');
});

test.each(['', '{"title": "Half', 'null', '[1]', '"text"', '7'])(
  '%j gives the defaults',
  (json) => {
    expect(read(json)).toEqual(defaults);
  },
);

test('a key of the wrong kind falls back alone', () => {
  const content = { title: { a: 1 }, description: 'Ours', prize_total: -1, faucet_button: ' ' };
  expect(read(JSON.stringify(content))).toEqual({ ...defaults, description: 'Ours' });
});

test('a byte order mark, a number in quotes and a list of rules are understood', () => {
  const campaign = read('\ufeff{"prize_total":"25","prize_unit":"BNB","rules":["a","b"]}\r\n');
  expect(formatPrize(campaign)).toBe('25 BNB');
  expect(campaign.rules).toBe('a\nb');
});

test('only a web address can be the chat link', () => {
  expect(read('{"chat_url":"javascript:alert(1)"}').chat_url).toBeNull();
  expect(read('{"chat_url":" https://example.org/a "}').chat_url).toBe('https://example.org/a');
});
