import { setTimeout as rest } from 'node:timers/promises';
import { PAGE_SIZE } from '#domain/limits.ts';
import { tab } from '../../../e2e/support/screen.ts';
import type { Figure } from '../figure.ts';
import { PHONE, type Site, withSite } from './site.ts';

/** Long enough for any late request to show itself. */
const SETTLE = 1500;

async function chainReads(site: Site): Promise<Figure[]> {
  const { context, page } = await site.visit(PHONE);
  let requests = 0;
  context.on('request', (request) => {
    if (request.url().includes('/api/json-rpc/')) requests += 1;
  });

  const figures: Figure[] = [];
  for (const name of ['Builders', 'Projects']) {
    if (name !== 'Builders') await tab(page, name).click();
    const rows = page.getByRole('list', { name, exact: true }).locator('> li');
    await rows.first().waitFor();
    await rest(SETTLE);
    const before = await rows.count();
    requests = 0;
    while (await page.getByRole('button', { name: 'Show more' }).isVisible()) {
      const next = rows.nth(await rows.count());
      await rows.last().scrollIntoViewIfNeeded();
      await next.waitFor();
      await rest(SETTLE);
    }
    const added = (await rows.count()) - before;
    const pages = Math.ceil(added / PAGE_SIZE);
    figures.push({
      name: `Chain requests while scrolling ${name.toLowerCase()}`,
      value: `${requests} for ${pages} pages`,
      baseline: `${added} rows`,
      target: 'one a page',
      holds: pages > 0 && requests === pages,
    });
  }
  await context.close();
  return figures;
}

export const measure = () => withSite(chainReads);
