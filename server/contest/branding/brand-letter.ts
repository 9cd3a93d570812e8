import { html } from 'hono/html';
import { DEFAULT_ACCENT, shadesOf } from '#domain/contest/accent.ts';
import { PRODUCT_NAME } from '#domain/contest/brand.ts';
import type { Language } from '#domain/language/languages.ts';
import { inLanguage } from '#domain/language/t.ts';
import { splitLinks } from '#domain/links.ts';
import type { Letter } from '#server/platform/mail/mailer.ts';
import type { Services } from '#server/platform/services.ts';
import { catalogueOf } from '../languages/catalogues.ts';
import { iconPath, readLook } from './read-brand.ts';

/** `write` is given the app's name, and speaks `language`. With a brand, the same text also goes as HTML under its heading. */
export async function brandLetter(
  { db, origins }: Pick<Services, 'db' | 'origins'>,
  language: Language,
  write: (name: string) => Letter,
): Promise<Letter> {
  const look = await readLook(db);
  const name = look.name || PRODUCT_NAME;
  const catalogue = catalogueOf(language);
  const letter = inLanguage(catalogue, () => write(name));
  const icon = iconPath(look, 'icon-192.png');
  if (!look.name && !icon) return letter;

  const { fill, text } = shadesOf(look.accent || DEFAULT_ACCENT, 'light');
  const lines = letter.text.split('\n').map((line) => {
    const parts = splitLinks(line).map(({ text: part, href }) =>
      href ? html`<a href="${href}" style="color:${text}">${part}</a>` : part,
    );
    return html`${parts}<br>`;
  });
  const page = await html`<!doctype html>
<html lang="${language}" dir="${catalogue.direction}">
<body style="margin:0;background:#ffffff;color:#19191c;font:16px/1.5 sans-serif">
<div style="max-width:560px;margin:auto;padding:24px;border-top:4px solid ${fill};overflow-wrap:anywhere">
<p><img src="${origins[0]}${icon ?? '/icon-192.png'}" alt="" width="32" height="32" style="vertical-align:middle;border-radius:8px">&nbsp; <strong>${name}</strong></p>
<p>${lines}</p>
</div>
</body>
</html>`;
  return { ...letter, html: String(page) };
}
