import { stat } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import type { FirstScreen, RenderFirstScreen } from '#domain/api/types.ts';
import { defaultBuilderOrder } from '#domain/building/builder-order.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import { readDirectory } from '#server/building/builders/directory.ts';
import { readContest } from '#server/contest/contests/read-contest.ts';
import type { Services } from '#server/platform/services.ts';

/** Always a visitor's view, so the HTML holds nothing personal. */
async function readFirstScreen(services: Services): Promise<FirstScreen> {
  const contest = await readContest(services, undefined);
  const query = { page_size: PAGE_SIZE, order_by: defaultBuilderOrder(contest.stage) };
  const builders = await readDirectory(services, query, undefined);
  return { contest, builders, server_time: services.clock.now() };
}

/** If rendering fails, the bare shell still works: the page then fetches its own data. */
export async function fillShell(services: Services, entry: string, shell: string): Promise<string> {
  try {
    // Keyed by build time, so that a rebuilt shell never meets the previous build's renderer.
    const url = `${pathToFileURL(entry)}?built=${Math.round((await stat(entry)).mtimeMs)}`;
    const { renderFirstScreen }: { renderFirstScreen: RenderFirstScreen } = await import(url);
    return renderFirstScreen(shell, await readFirstScreen(services));
  } catch (err) {
    services.log.error({ err }, 'Could not render the first screen');
    return shell;
  }
}
