import type { Page } from '@playwright/test';
import { plain } from '#tests/server/support/pictures.ts';
import { createProject, get, link } from '../support/builder.ts';
import { button, dialog, openContest, signIn, untilWorkerControls } from '../support/screen.ts';
import { expect } from '../support/test.ts';
import { test } from '../support/tour.ts';

test.use({ serviceWorkers: 'allow' });

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const png = async (colour: string, width = 640, height = 360) => ({
  name: `${colour}.png`,
  mimeType: 'image/png',
  buffer: await plain(width, height, colour).png().toBuffer(),
});

test('tour: a story is begun from a README, drafted offline and shown', {
  tag: '@slow',
}, async ({ page, context, tour }) => {
  const story = page.getByRole('textbox', { name: 'Story' });
  await openContest(page);
  await signIn(page);
  await untilWorkerControls(page);
  await createProject(page, 'Rota', ['miraok/tip-jar']);
  await page.goto('/projects/rota/edit');
  await button(page, 'Start from the README of tip-jar').click();
  await expect(story).toHaveValue(/^Tips, from any web page\.\s+## Trying it/);

  await context.setOffline(true);
  await story.fill(`${await story.inputValue()}\n\n![A chart](https://example.org/c.png) <b>`);
  await page.getByLabel('Live demo link').fill('example.org/rota');
  const broken = { name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('Notes') };
  await page
    .getByRole('group', { name: 'Screenshots' })
    .locator('input')
    .setInputFiles([await png('teal'), broken, await png('plum', 320, 640)]);
  await expect(page.getByRole('alert')).toContainText('notes.png is not');
  await button(page, 'Move screenshot 2 earlier').click();
  const first = page.getByRole('img', { name: 'Screenshot 1' });
  await expect(first).toHaveJSProperty('naturalWidth', 320);
  await button(page, 'Preview').click();
  await tour.stop('editProject story', link(page, 'A chart'));
  await page.reload();
  await expect(story).toHaveValue(/A chart/);
  await expect(first).toHaveJSProperty('naturalWidth', 320);

  await context.setOffline(false);
  await button(page, 'Save').click();
  await expect(page).toHaveURL('/projects/rota');
  await expect(link(page, 'Try the demo')).toHaveAttribute('href', 'https://example.org/rota');
  await expect(region(page, 'Story').getByRole('heading', { name: 'Trying it' })).toBeVisible();
  await expect(region(page, 'Story')).toContainText('A chart <b>');
  await button(page, 'View screenshot 1 of 2').click();
  await expect(dialog(page).getByRole('img')).toHaveJSProperty('naturalWidth', 320);

  await page.goto('/projects/wagebrook');
  await expect(region(page, 'Backers').getByRole('link').first()).toBeVisible();
  await expect(region(page, 'Updates').getByRole('link').first()).toBeVisible();
  await tour.stop('project story', page.getByRole('table'));
});

test('tour: a brand reaches an open tab, the worker’s shell and the manifest', {
  tag: '@slow',
}, async ({ page, browser, demo, problems, tour }) => {
  const BLUE = 'rgb(10, 102, 194)';
  const elsewhere = await browser.newContext({ baseURL: demo.url, serviceWorkers: 'allow' });
  const visitor = await elsewhere.newPage();
  const signInButton = button(visitor.getByRole('banner'), 'Sign in');
  await visitor.emulateMedia({ colorScheme: 'light' });
  await openContest(visitor);
  await untilWorkerControls(visitor);

  await openContest(page);
  await signIn(page, /Sample organiser/);
  await page.goto('/admin/branding');
  async function save(opener: string, fill: () => Promise<unknown>) {
    await page.getByTitle(opener).click();
    await fill();
    await button(dialog(page), 'Save').click();
    await expect(dialog(page)).toBeHidden();
  }
  const choose = async (...picture: Parameters<typeof png>) =>
    dialog(page)
      .getByLabel('Image')
      .setInputFiles(await png(...picture));
  await save('Edit the name and colour', async () => {
    await dialog(page).getByLabel('Name').fill('Harbour Jam');
    await dialog(page).getByLabel('Accent colour').fill('sea');
    await button(dialog(page), 'Save').click();
    await tour.stop('form-dialog Branding', dialog(page).getByText('must be a colour in hex'));
    await dialog(page).getByLabel('Accent colour').fill('0A66C2');
  });
  await save('Choose the logo', () => choose('navy', 256, 256));
  await save('Choose the hero image', () => choose('teal'));
  await save('Edit the Rules page', () =>
    dialog(page).getByLabel('Text').fill('# Ship\n\nWeekly.'),
  );
  await save('Edit Oakum Fund', () => dialog(page).getByLabel('Name').fill('Oakum Trust'));
  await tour.stop('consoleSection branded', page.getByText('Oakum Trust'));
  await link(page, 'Harbour Jam').click();
  await tour.stop('contest branded', link(page, 'Oakum Trust'));
  await link(page, 'Rules').click();
  await tour.stop('infoPage', page.getByRole('heading', { name: 'Ship', level: 2 }));
  const { icon_url } = (await get(page, '/api/contests/current')).brand;

  await test.step('a tab that was left open follows', async () => {
    await expect(visitor).toHaveTitle('Builder Economy Contest · Harbour Jam');
    await expect(signInButton).toHaveCSS('background-color', BLUE);
    await expect(visitor.locator('link[rel=icon]')).toHaveAttribute('href', icon_url);
    await expect(link(visitor, 'Oakum Trust')).toBeVisible();
    const manifest = await visitor.evaluate(async () =>
      (await fetch('/manifest.webmanifest')).json(),
    );
    expect(manifest).toMatchObject({ name: 'Harbour Jam', theme_color: '#0a66c2' });
  });

  await test.step('the shell, offline, never draws the default colour', async () => {
    await visitor.addInitScript(() => {
      window.colours = new Set();
      new MutationObserver(() => {
        const primary = document.querySelector('header button.bg-accent');
        if (primary) window.colours.add(getComputedStyle(primary).backgroundColor);
      }).observe(document, { childList: true, subtree: true });
    });
    await elsewhere.setOffline(true);
    await visitor.reload();
    await expect(visitor.getByRole('banner').locator('img')).toHaveJSProperty('naturalWidth', 192);
    expect(await visitor.evaluate(() => [...window.colours])).toEqual([BLUE]);
    await elsewhere.close();
  });

  await test.step('nor does the server’s HTML, before any script', async () => {
    const options = { baseURL: demo.url, javaScriptEnabled: false, colorScheme: 'light' } as const;
    const bare = await browser.newPage(options);
    await bare.goto('/');
    await expect(button(bare.getByRole('banner'), 'Sign in')).toHaveCSS('background-color', BLUE);
    await bare.close();
  });

  await test.step('and a first visit brings that HTML to life without an error', async () => {
    const first = await browser.newPage({ baseURL: demo.url, serviceWorkers: 'block' });
    first.on('pageerror', (error) => problems.push(error.message));
    await openContest(first);
    await first.close();
  });
});
