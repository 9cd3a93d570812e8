import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRepoUrl } from '#domain/repo-url.ts';
import cases from '#tests/cases/repo-urls.json';

function fullName(text: string) {
  const found = parseRepoUrl(text);
  return found && `${found.owner}/${found.repo}`;
}

test.each(cases)('$why', ({ input, expected }) => {
  expect(fullName(input)).toBe(expected);
});

test.each([
  'http://github.com/fern/kiln',
  '//github.com/fern/kiln',
  'https://github.com:443/fern/kiln',
  'https://github.com//fern//kiln',
  'https://fern:secret@github.com/fern/kiln.git',
  'git+https://github.com/fern/kiln.git#main',
  'git+https://github.com/fern/kiln.git@v1.0',
  'ssh://git@github.com/fern/kiln.git',
  'ssh://git@ssh.github.com:443/fern/kiln.git',
  'git+ssh://git@github.com:fern/kiln.git',
  'org-123@github.com:fern/kiln.git',
  'github.com/fern/kiln@v1.2.3',
  'github:fern/kiln#feature/glaze',
  'fern/kiln.git',
  '@fern/kiln',
  '$ git clone --depth 1 -b feature/glaze "git@github.com:fern/kiln.git" my/folder',
  'git clone https://github.com/fern/kiln.git\ncd kiln',
  'gh repo clone fern/kiln -- --depth=1',
  '[the kiln](https://github.com/fern/kiln)',
  '`https://github.com/fern/kiln`',
  '(https://github.com/fern/kiln).',
  '“https://github.com/fern/kiln”,',
  '\u200bhttps://github.com/fern/kiln\u200e\u00a0',
  'ｈｔｔｐｓ：／／ｇｉｔｈｕｂ．ｃｏｍ／ｆｅｒｎ／ｋｉｌｎ。',
  'https://github.com/fern/kiln%20',
  'https://github.com/fern/kiln/blob/main/说明.md#L3',
])('%j names fern/kiln', (input) => {
  expect(fullName(input)).toBe('fern/kiln');
});

test.each([
  ['git@github.com:1234/kiln.git', '1234/kiln'],
  ['https://github.com/fern/.github', 'fern/.github'],
  ['https://github.com/fern/fern.github.io', 'fern/fern.github.io'],
  ['https://github.com/fern_corp/kiln', 'fern_corp/kiln'],
])('%j keeps its unusual name', (input, expected) => {
  expect(fullName(input)).toBe(expected);
});

test.each([
  'https://github.com.example.org/fern/kiln',
  'https://notgithub.com/fern/kiln',
  'https://example.org/github.com/fern/kiln',
  'https://example.org\\@github.com/fern/kiln',
  'https://example.org?@github.com/fern/kiln',
  'https://gist.github.com/fern/0a1b2c',
  'https://localhost/kiln',
  'ftp://github.com/fern/kiln',
  'gitlab:fern/kiln',
  'https://github.com/Settings/profile',
  'https://github.com/fern?tab=repositories/kiln',
  'https://github.com/fern/../other/kiln',
  'https://github.com/fern/.git',
  'https://github.com/-fern/kiln',
  'https://github.com/fern/kiln oven',
  'https://github.com/fern/窑',
  'src/app/main.ts',
  'git clone',
])('%j names no repository', (input) => {
  expect(parseRepoUrl(input)).toBeNull();
});

test('whatever is pasted, a result is safe in a path', () => {
  const pasted = fc.tuple(fc.string(), fc.string()).map((parts) => `github.com/${parts.join('/')}`);
  fc.assert(
    fc.property(pasted, (text) => {
      expect(fullName(text) ?? 'no/result').toMatch(/^[\w-]+\/(?!\.+$)[\w.-]+$/);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
