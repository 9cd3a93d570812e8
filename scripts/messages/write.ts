// `npm run messages`: brings each catalogue in line with the source, and keeps its translations.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import PO from 'pofile';
import { LANGUAGE_CODES } from '#domain/language/languages.ts';
import { keyOf } from '#domain/language/t.ts';
import { extractMessages } from './extract.ts';

const messages = extractMessages();
for (const language of LANGUAGE_CODES.filter((code) => code !== 'en')) {
  const file = `server/contest/languages/locales/${language}.po`;
  const po = existsSync(file) ? PO.parse(readFileSync(file, 'utf8')) : new PO();
  const before = new Map(po.items.map((item) => [keyOf(item.msgid, item.msgctxt), item]));
  po.headers = { ...po.headers, Language: language, 'Content-Type': 'text/plain; charset=utf-8' };
  po.items = [...messages].map(([key, { id, context, files }]) =>
    Object.assign(before.get(key) ?? new PO.Item(), {
      msgid: id,
      msgctxt: context,
      references: files.slice(0, 1),
    }),
  );
  writeFileSync(file, po.toString());
  console.log(`${file}: ${po.items.filter(({ msgstr }) => !msgstr[0]).length} to translate`);
}
