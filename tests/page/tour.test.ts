import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';

const read = (file: string) => readFileSync(file, 'utf8');
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => join(folder, file));
const tour = filesIn('e2e/tour').map(read).join('\n');
const stops = [...tour.matchAll(/(?:tour\.(?:stop|step)\(|\[)\s*['`]([\w-]+)/g)].map(
  ([, name]) => name,
);
const unvisited = (names: string[]) => names.filter((name) => !stops.includes(name));

test('the accessibility tour has a stop named after every page', () => {
  expect(unvisited(Object.keys(PAGE_PATHS))).toEqual([]);
});

test('the accessibility tour has a stop named after every file that draws a dialog', () => {
  const dialogs = filesIn('src')
    .filter((file) => /<(Dialog|Radix\.Content)\b/.test(read(file)))
    .map((file) => basename(file, '.tsx'))
    // The frame that the others share, their host, and the frame around a passing spinner.
    .filter((name) => !['dialog', 'dialogs', 'gate-dialog'].includes(name));
  expect(dialogs).toContain('stake-dialog');
  expect(unvisited(dialogs)).toEqual([]);
});
