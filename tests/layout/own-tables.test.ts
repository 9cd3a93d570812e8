import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

/** The demo's seeding and the restoring of a backup fill every area's tables. */
const EXEMPT = /^demo\/(.+\/)?seed-[\w-]+\.ts$|^operations\/backup\/restore-backup\.ts$/;

const BUILT_WRITE = /\.(?:insert|update|delete)\(\s*([\w.[\]]+)\s*\)/g;
const RAW_WRITE = /\b(?:insert into|merge into|delete from|truncate|update \S+ set)\s/i;

const sources = new Map(
  readdirSync('server', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => [file.replaceAll('\\', '/'), readFileSync(`server/${file}`, 'utf8')]),
);

const areaOf = (file: string): string | undefined => file.split('/')[0];

/** The tables and other names that a file takes from `tables.ts` files, by their area. */
function importedTables(file: string, source: string): Map<string, string | undefined> {
  const imports = source.matchAll(/import (?!type)([^;]+) from '([^']*\/tables\.ts)'/g);
  return new Map(
    [...imports].flatMap(([, names = '', from = '']) => {
      const path = new URL(from.replace('#server', ''), `file:///${file}`).pathname.slice(1);
      return (names.match(/\w+/g) ?? []).map((name) => [name, areaOf(path)] as const);
    }),
  );
}

/**
 * A table in a variable could be any that the file imports, so such a file may import only its
 * area's. A write in raw SQL hides its table, and is always refused.
 */
function foreignWrites(file: string, source: string): string[] {
  const code = source.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, '');
  const tables = importedTables(file, code);
  const isForeign = (name: string): boolean => tables.get(name) !== areaOf(file);
  const built = [...code.matchAll(BUILT_WRITE)]
    .filter(([, name = '']) =>
      tables.has(name) ? isForeign(name) : [...tables.keys()].some(isForeign),
    )
    .map(([write]) => write);
  return [...built, ...(code.match(RAW_WRITE) ?? [])].map((write) => `${file}: ${write}`);
}

it('finds no area that writes another’s table', () => {
  const checked = [...sources].filter(([file]) => !EXEMPT.test(file));
  expect(checked.length).toBeGreaterThan(100);
  expect(checked.flatMap(([file, source]) => foreignWrites(file, source))).toEqual([]);
});

it.each([
  ['by name', 'await tx\n.update(users).set({});'],
  ['through a variable', 'for (const table of [users]) await tx.delete(table);'],
  ['through a column', 'await tx.delete(users.id.table);'],
  ['in raw SQL', 'await tx.execute(sql`delete from users`);'],
])('refuses a write %s', (_, write) => {
  const source = `import { users } from '#server/people/profiles/tables.ts';\n${write}`;
  expect(foreignWrites('feed/posts/wrong.ts', source)).toHaveLength(1);
});
