import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseAmount } from '#domain/amount.ts';
import { activityContent, activityTitle } from '#domain/feed/activity-words.ts';
import { pickLanguage } from '#domain/language/languages.ts';
import { named, setOwnNames } from '#domain/language/named.ts';
import { currentLocale, inLanguage, t } from '#domain/language/t.ts';
import { worded } from '#domain/language/worded.ts';
import { inWords } from '#domain/people/notifications.ts';
import { BP } from '#domain/points/staking.ts';
import { formatAge, formatAmount, formatExactAmount } from '#domain/text/display.ts';
import { HOUR } from '#domain/time.ts';
import { catalogueOf } from '#server/contest/languages/catalogues.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { errorFromReply, fieldErrors, translateErrorsWith } from '#src/api/errors.ts';
import { translateError } from '#src/api/translate-errors.ts';

const as = (language, tags, work) => inLanguage({ ...catalogueOf(language), tags }, work);
const inSpanish = (work) => as('es', [], work);

test.each([
  [['de-DE', 'es-419', 'en'], 'es'],
  [['zh-TW'], 'zh-CN'],
  [[null, 'ES'], 'es'],
  [['de'], 'zh-CN'],
  [['en-GB', 'es'], 'es'],
])('among Spanish and a default of Chinese, %j gets %s', (wanted, language) => {
  expect(pickLanguage({ default: 'zh-CN', offered: ['zh-CN', 'es'] }, wanted)).toBe(language);
});

describe.each([
  ['en', ['de-DE'], '12,345.50', '3 hours ago'],
  ['es', ['es-ES'], '12.345,50', 'hace 3 horas'],
  ['es', ['de', 'es-MX'], '12,345.50', 'hace 3 horas'],
  ['zh-CN', ['zh-TW'], '12,345.50', '3小时前'],
])('%s in a browser that asks for %j', (language, tags, amount, age) => {
  test('has its own numbers and times', () => {
    expect(
      as(language, tags, () => [formatAmount((24_691n * BP) / 2n), formatAge(3 * HOUR)]),
    ).toEqual([amount, age]);
  });

  test('reads back what it prints', () => {
    const read = (text) => as(language, tags, () => parseAmount(text(), currentLocale()));
    const property = fc.property(
      fc.bigInt(0n, 10n ** 8n - 1n),
      fc.bigInt(0n, 10n ** 27n),
      (cents, wei) => {
        expect(read(() => formatAmount((cents * BP) / 100n))).toEqual({ wei: (cents * BP) / 100n });
        expect(read(() => formatExactAmount(wei))).toEqual({ wei });
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

test.each(['\\u0041\\x41', '{name} # $& <b>', "it's"])('a value such as %s stays text', (name) => {
  expect(t('Follow {name}', { name })).toBe(`Follow ${name}`);
  expect(inSpanish(() => t('Follow {name}', { name }))).toBe(`Seguir a ${name}`);
});

test('a notification’s verb agrees with its people', () => {
  const say = (count) =>
    inSpanish(
      () => inWords({ kind: 'backed', values: {}, count, actor: { nickname: 'Ana' } }).text,
    );
  expect([say(1), say(3)]).toEqual(['Ana te apoyó', 'Ana y 2 personas más te apoyaron']);
});

test('what the server stored in English is translated sentence by sentence, and nothing else', () => {
  const stored = [
    'Merged, and approved by a.b. From an outside contributor, c',
    'GitHub is not answering. The last score stands.',
    'constructor',
    'DeFi',
  ];
  setOwnNames('Ideas ＝ Propuestas\r\n');
  expect(inSpanish(() => stored.map(worded))).toEqual([
    'Fusionado, y aprobado por a.b. De un colaborador externo, c',
    'GitHub no responde. Se mantiene la última puntuación.',
    'constructor',
    'DeFi',
  ]);
  expect(inSpanish(() => ['Ideas', 'Games', 'DeFi'].map(named))).toEqual([
    'Propuestas',
    'Juegos',
    'DeFi',
  ]);
  setOwnNames('');
});

test('an error is translated by its code, and an unknown one keeps its sentence', () => {
  const { reply } = refuseField('short_intro', { code: 'too_long', max: 5 });
  translateErrorsWith(translateError);
  const read = (body) => inSpanish(() => errorFromReply(400, JSON.stringify(body)));
  expect(read(reply).message).toBe('El campo «short intro» debe tener como máximo 5 caracteres.');
  expect(fieldErrors(read(reply))).toEqual({
    short_intro: 'Este campo debe tener como máximo 5 caracteres.',
  });
  expect(read({ code: 'newer', detail: ['As sent.'] }).message).toBe('As sent.');
  translateErrorsWith(undefined);
});

test('a post of activity is reworded, and the builder’s own titles are not', () => {
  const titles = ['Merged 2 pull requests', 'Merged: Released 3 locks', 'Released v1.0'];
  expect(inSpanish(() => titles.map(activityTitle))).toEqual([
    'Fusionó 2 pull requests',
    'Fusionó: Released 3 locks',
    'Publicó v1.0',
  ]);
  expect(
    inSpanish(() => activityContent('In ana/kiln\nIn review (ana/kiln)\n…and 3 earlier')),
  ).toBe('En ana/kiln\nIn review (ana/kiln)\n…y 3 más');
  expect(titles.map(activityTitle)).toEqual(titles);
});
