import { expect, test } from 'vitest';
import {
  contentOf,
  EMPTY_PROJECT,
  keptContracts,
  problemsOf,
  withContracts,
  withoutContracts,
} from '#domain/building/project-draft.ts';
import { repoObstacle } from '#domain/building/repo-checks.ts';
import { formatStars, formatStart } from '#domain/text/display.ts';

const ADDRESS = `0x${'ab12'.repeat(10)}`;
const typed = (fields) => contentOf({ ...EMPTY_PROJECT, title: 'Vault', ...fields });

test('lists are split as people type them, and lose their repeats', () => {
  expect(
    typed({ tags: '#DeFi，open source;\r\n defi,, #', teammates: '@ada  grace,\n@ada' }),
  ).toMatchObject({
    tags: [{ name: 'DeFi' }, { name: 'open source' }],
    teammates: ['@ada', 'grace'],
  });
});

test.each([
  ['#defi #payments #tips', ['defi', 'payments', 'tips']],
  ['#defi#tips ＃支払い', ['defi', 'tips', '支払い']],
  ['open source #C# #F#, C# tools', ['open source', 'C#', 'F#', 'C# tools']],
  ['Open source, open  SOURCE', ['Open source']],
])('“%s” is the tags %j', (tags, names) => {
  expect(typed({ tags }).tags).toEqual(names.map((name) => ({ name })));
});

test('limits count characters as people see them', () => {
  const family = '👨‍👩‍👧';
  expect(
    problemsOf(typed({ title: family.repeat(200), introduction: family.repeat(350) })),
  ).toEqual({});
  expect(problemsOf(typed({ title: family.repeat(201), introduction: 'a'.repeat(351) }))).toEqual({
    title: 'Use at most 200 characters.',
    introduction: 'Use at most 350 characters.',
  });
});

test('a mistake in a list is named', () => {
  expect(
    problemsOf(typed({ title: ' ', contracts: `${ADDRESS}\n0x12`, tags: 'a'.repeat(31) })),
  ).toEqual({
    title: 'Project name is required.',
    on_chain_links: '“0x12” is not a contract address.',
    tags: `“${'a'.repeat(31)}” is longer than 30 characters.`,
  });
});

test('a mistyped address is told from a wrong one, and what shows nothing counts as nothing', () => {
  const mistyped = '0xAB12cD34EFab12CD34EFab12CD34EFaB12Cd34E1';
  const blank = { title: '\u3164', tags: '\u200b, \u2800', videoUrl: '\u200e' };
  expect(typed(blank)).toMatchObject({ title: '', tags: [], video_url: null });
  expect(problemsOf(typed({ ...blank, contracts: mistyped }))).toEqual({
    title: 'Project name is required.',
    on_chain_links: `“${mistyped}” has a typing mistake: its capitals do not match its checksum.`,
  });
});

test('a submitted project’s verified contract is kept out of the editable text, and in what is saved', () => {
  const other = `0x${'1'.repeat(40)}`;
  const on_chain_links = [
    { address: ADDRESS, is_verified: true },
    { address: other, is_verified: false },
  ];
  expect(keptContracts({ submitted_at: null, on_chain_links })).toEqual([]);
  const kept = keptContracts({ submitted_at: '2030-01-01', on_chain_links });
  const draft = { ...EMPTY_PROJECT, contracts: `bnb:${ADDRESS}, ${other}` };
  expect(withoutContracts(draft, kept).contracts).toBe(other);
  const saved = (typedIn) => contentOf(withContracts(typedIn, kept)).on_chain_links;
  expect(saved(EMPTY_PROJECT)).toEqual([{ address: ADDRESS }]);
  expect(saved(draft)).toEqual([{ address: ADDRESS }, { address: other }]);
});

test('occupied repositories name at most three projects, each once and cut to 30 characters', () => {
  const titles = ['🌊'.repeat(31), 'a'.repeat(30), 'Third', 'Fourth'];
  const checks = [0, 0, 1, 2, 3].map((project_id, at) => ({
    full_name: `fern/${at}`,
    validation_status: 'OCCUPIED',
    occupied_by: { project_id, title: titles[project_id] },
  }));
  expect(repoObstacle(checks)?.split(': ')[1]).toBe(
    `${'🌊'.repeat(30)}…, ${'a'.repeat(30)}, Third. Remove fern/0, fern/1, fern/2, fern/3, fern/4 from this project.`,
  );
  expect(repoObstacle([{ validation_status: 'NOT_VERIFIED', occupied_by: null }])).toBeNull();
});

test('a program’s start and a star count read as on their cards', () => {
  expect(formatStart(new Date(2027, 0, 5, 21, 3).getTime())).toBe('Jan 05, 2027, 09:03 PM');
  expect([100, 999, 1000, 1299].map(formatStars)).toEqual(['100', '999', '1k', '1.2k']);
});
