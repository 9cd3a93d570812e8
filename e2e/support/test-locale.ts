import { readFileSync } from 'node:fs';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import type { Page } from '@playwright/test';
import PO from 'pofile';
import { keyOf } from '#domain/language/t.ts';

const ALEF = 0x5d0;

/** Each word in Hebrew letters, and 40% longer. So any Latin word on the page has skipped the catalogue. */
export function disguise(text: string) {
  return text.replace(/<\/?\w+>|[a-z]+/gi, (word) => {
    if (word.startsWith('<')) return word;
    const letters = [...word.padEnd(Math.round(word.length * 1.4), word)];
    return String.fromCharCode(...letters.map((letter) => ALEF + (letter.charCodeAt(0) % 27)));
  });
}

/** The page then loads the test locale in place of Spanish. */
export async function useTestLocale(page: Page) {
  const { items } = PO.parse(readFileSync('server/contest/languages/locales/es.po', 'utf8'));
  const messages = Object.fromEntries(
    items.map(({ msgid, msgctxt }) => [keyOf(msgid, msgctxt), compileMessage(msgid, disguise)]),
  );
  await page.route('**/languages/es.json', (route) =>
    route.fulfill({ json: { language: 'he', direction: 'rtl', messages } }),
  );
  await page.addInitScript(() => {
    sessionStorage.setItem('reloaded_for', 'es');
    for (const key of ['language', 'shown_language']) localStorage.setItem(key, 'es');
  });
  // The server would render its first screen, and choose, in a language that it has.
  await page.route(
    (url) => !/^\/(api|assets|languages)\/|\./.test(url.pathname),
    async (route) =>
      route.request().isNavigationRequest()
        ? route.fulfill({ response: await page.request.get('/index.html') })
        : route.fallback(),
  );
}

/** Runs in the page. Gives its runs of Latin words, and the translated texts that are cut off. */
export function readTexts() {
  const latin = new Set<string>();
  const cut: string[] = [];
  for (const element of document.querySelectorAll('body *:not(script, style)')) {
    const own = [...element.childNodes]
      .filter((node) => node instanceof Text)
      .map((node) => node.data)
      .join(' ');
    const labels = ['aria-label', 'title', 'placeholder', 'alt'].map(
      (name) => element.getAttribute(name) ?? '',
    );
    for (const run of [own, ...labels].join('\n').match(/[a-z]{2,}( [a-z]+)*/gi) ?? [])
      latin.add(run);
    const isCut =
      element.clientWidth > 1 &&
      element.scrollWidth > element.clientWidth &&
      getComputedStyle(element).overflowX === 'hidden';
    if (isCut && /[\u05d0-\u05ea]/.test(own)) cut.push(element.outerHTML.slice(0, 160));
  }
  return { latin: [...latin], cut };
}
