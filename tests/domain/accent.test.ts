import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inkOn, parseColour, shadesOf } from '#domain/contest/accent.ts';

const sheet = readFileSync('src/app/styles.css', 'utf8');
const channels = (hex) => [...Buffer.from(hex.slice(1), 'hex')];
const toHex = (bytes) => `#${Buffer.from(bytes).toString('hex')}`;

function ofSheet(name, theme) {
  const pair = new RegExp(`--color-${name}: light-dark\\((#\\w+), (#\\w+)\\)`).exec(sheet);
  return pair[theme === 'light' ? 1 : 2];
}

/** WCAG 2.2's formula. */
function ratio(...pair) {
  const [darker, lighter] = pair
    .map((hex) =>
      channels(hex).reduce((sum, byte, at) => {
        const linear = byte <= 10 ? byte / 3294.6 : ((byte + 14.025) / 269.025) ** 2.4;
        return sum + linear * [0.2126, 0.7152, 0.0722][at];
      }, 0.05),
    )
    .sort((a, b) => a - b);
  return lighter / darker;
}

test('the measure agrees with WCAG’s known figures', () => {
  expect(ratio('#000000', '#ffffff')).toBeCloseTo(21);
  expect(ratio('#767676', '#ffffff')).toBeCloseTo(4.54);
});

test.each(['light', 'dark'] as const)('any colour passes AA in the %s theme', (theme) => {
  const surfaces = ['bg', 'surface', 'raised'].map((name) => ofSheet(name, theme));
  const texts = ['text', 'muted', 'danger', 'success'].map((name) => ofSheet(name, theme));
  const greys = Array.from({ length: 256 }, (_, grey) => toHex([grey, grey, grey]));
  const extremes = ['#ff0000', '#00ff00', '#0000ff', '#ffff00', '#00ffff', '#ff00ff'];
  const least = (colour, others) => Math.min(...others.map((other) => ratio(colour, other)));
  const brightened = (hex) => toHex(channels(hex).map((byte) => Math.min(255, byte * 1.05 + 0.5)));
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 3, maxLength: 3 }).map(toHex), (accent) => {
      const { fill, on_fill, text, soft } = shadesOf(accent, theme);
      expect(least(fill, surfaces)).toBeGreaterThanOrEqual(3);
      expect(least(text, [...surfaces, soft])).toBeGreaterThanOrEqual(4.5);
      expect(least(on_fill, [fill, brightened(fill)])).toBeGreaterThanOrEqual(4.5);
      expect(least(soft, texts)).toBeGreaterThanOrEqual(4.5);
      expect(ratio(inkOn(accent), accent)).toBeGreaterThanOrEqual(4.5);
    }),
    { seed: 21, numRuns: 2000, examples: [...greys, ...extremes].map((hex) => [hex]) },
  );
});

test('a colour that passes stays as it is, and one that does not keeps its hue', () => {
  expect(shadesOf('#0a66c2', 'light')).toMatchObject({ fill: '#0a66c2', text: '#0a66c2' });
  const [red, green, blue] = channels(shadesOf('#ffff00', 'light').fill);
  expect([green, blue]).toEqual([red, 0]);
  expect(red).toBeGreaterThan(128);
});

test.each([
  ['#0A66C2', '#0a66c2'],
  [' 0a66c2\u200b\n', '#0a66c2'],
  ['＃Ｆ８０', '#ff8800'],
  ['#0a66c', null],
  ['blue', null],
  ['#000}*{display:none', null],
])('%j is the colour %j', (typed, colour) => {
  expect(parseColour(typed)).toBe(colour);
});
