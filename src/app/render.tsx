import { renderToString } from 'react-dom/server';
import type { FirstScreen, RenderFirstScreen } from '#domain/api/types.ts';
import { PRODUCT_NAME } from '#domain/contest/brand.ts';
import { currentCatalogue, inLanguage } from '#domain/language/t.ts';
import { localPageTexts } from '#src/queries/contest.ts';
import { seedOf } from '#src/queries/seed.ts';
import { pageTitle } from '#src/ui/use-title.ts';
import { App } from './app.tsx';

export const renderFirstScreen: RenderFirstScreen = (shell, data, locale) =>
  inLanguage({ ...currentCatalogue(), tags: [locale] }, () => render(shell, data));

// Replacements are functions throughout: in a string, `$&` in someone's name would be expanded.
function render(shell: string, data: FirstScreen): string {
  const { title, description } = localPageTexts(data.contest);
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  const head = renderToString(
    <>
      <title>{pageTitle(title, data.contest.brand?.name ?? PRODUCT_NAME)}</title>
      <meta name="description" content={description} />
      {/* One layout of the whole screen, in place of one for each piece that arrives. */}
      <link rel="expect" href="#first-screen" blocking="render" />
    </>,
  );
  const body = `<div id="root">${renderToString(<App seed={seedOf(data)} />)}</div><script id="first-screen" type="application/json">${json}</script>`;
  return shell
    .replace(/<title>.*?<\/title>/, () => head)
    .replace('<div id="root"></div>', () => body);
}
