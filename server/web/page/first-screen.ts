import { stat } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import type { FirstScreen, RenderFirstScreen } from '#domain/api/types.ts';
import { defaultBuilderOrder } from '#domain/building/builder-order.ts';
import type { Language } from '#domain/language/languages.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import { readDirectory } from '#server/building/builders/directory.ts';
import { readContest } from '#server/contest/contests/read-contest.ts';
import { catalogueOf } from '#server/contest/languages/catalogues.ts';
import { takeTurns } from '#server/platform/db/turns.ts';
import type { Services } from '#server/platform/services.ts';
import type { Reader } from './reader.ts';

/** Always a visitor's view, so the HTML holds nothing personal. */
async function readFirstScreen(services: Services): Promise<FirstScreen> {
  const contest = await readContest(services);
  const query = { page_size: PAGE_SIZE, order_by: defaultBuilderOrder(contest.stage) };
  const builders = await readDirectory(services, query, undefined);
  return { contest, builders, server_time: services.clock.now() };
}

const inOrder = takeTurns();

/** The page's modules word their constants as they load, so each language has a copy of them. */
function loadRenderer(
  url: string,
  language: Language,
): Promise<{ renderFirstScreen: RenderFirstScreen }> {
  return inOrder('renderer', () => {
    Object.assign(globalThis, { catalogue: catalogueOf(language) });
    return import(`${url}&language=${language}`).finally(() =>
      Reflect.deleteProperty(globalThis, 'catalogue'),
    );
  });
}

/** If rendering fails, the bare shell still works: the page then fetches its own data. */
export async function fillShell(
  services: Services,
  entry: string,
  shell: string,
  { language, locale }: Reader,
): Promise<string> {
  try {
    // Keyed by build time, so that a rebuilt shell never meets the previous build's renderer.
    const url = `${pathToFileURL(entry)}?built=${Math.round((await stat(entry)).mtimeMs)}`;
    const { renderFirstScreen } = await loadRenderer(url, language);
    return renderFirstScreen(shell, await readFirstScreen(services), locale);
  } catch (err) {
    services.log.error({ err }, 'Could not render the first screen');
    return shell;
  }
}
