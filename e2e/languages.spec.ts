import { layoutFaults } from './support/layout.ts';
import {
  button,
  chooseFromAccountMenu,
  dialog,
  firstBuilders,
  openContest,
  signIn,
  tab,
  untilWorkerControls,
} from './support/screen.ts';
import { expect, test } from './support/test.ts';
import { disguise, readTexts, useTestLocale } from './support/test-locale.ts';

test.describe('a Spanish browser', () => {
  test.use({ locale: 'es-ES', serviceWorkers: 'allow' });

  test('gets Spanish from the server, downloads no other language, and has it offline', async ({
    page,
    context,
  }) => {
    const catalogues = new Set<string>();
    context.on(
      'request',
      (asked) =>
        asked.url().includes('/languages/') && catalogues.add(asked.url().split('/').at(-1)),
    );
    const html = await (await page.goto('/')).text();
    expect(html).toMatch(/<html[^>]* lang="es" dir="ltr"/);
    expect(html).toContain('Concurso de la Economía Builder');
    await expect(page).toHaveURL(/#builders$/);

    await button(page, 'Entrar').click();
    await button(dialog(page), /Scout de ejemplo/).click();
    await button(page, /^Hacer staking en/)
      .first()
      .click();
    await dialog(page).getByLabel('Cantidad').fill('1.000,5');
    await expect(dialog(page)).toContainText('Se lee como 1000,50 BP');
    await button(dialog(page), 'Cerrar').click();

    await page.goto('/dashboard');
    await page.getByLabel('Nombre de usuario').fill('miraok');
    await button(page, 'Guardar perfil').click();
    await expect(page.getByText('@miraok ya está en uso.')).toBeVisible();
    await button(page, 'Descartar cambios').click();

    await untilWorkerControls(page);
    await context.setOffline(true);
    await page.goto('/#projects');
    await expect(tab(page, 'Proyectos')).toHaveAttribute('aria-selected', 'true');
    expect([...catalogues]).toEqual(['es.json']);
  });
});

test.describe('a German browser', () => {
  test.use({ locale: 'de-DE', ownDemo: true });

  test('reads amounts as it is shown them, and a choice of language follows the account', {
    tag: '@slow',
  }, async ({ page, browser, baseURL }) => {
    await openContest(page);
    await signIn(page, /Sample organiser/);
    await chooseFromAccountMenu(page, 'Language');
    await expect(dialog(page)).toContainText('made by a language model');
    await button(dialog(page), '简体中文').click();
    await expect(tab(page, '建设者')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');

    const other = await (await browser.newContext({ baseURL, locale: 'de-DE' })).newPage();
    await openContest(other);
    await signIn(other, /Sample scout/);
    await button(other, /^Stake on/)
      .first()
      .click();
    await dialog(other).getByLabel('Amount').fill('1,000');
    await expect(dialog(other)).toContainText('Read as 1,000.00 BP');
    await button(dialog(other), 'Close').click();
    await chooseFromAccountMenu(other, 'Sign out');
    await button(other.getByRole('banner'), 'Sign in').click();
    await button(dialog(other), /Sample organiser/).click();
    await expect(tab(other, '建设者')).toBeVisible();

    // The console is in English, and an open tab follows what is offered.
    await button(page, /^账号/).click();
    await page.getByRole('menuitem', { name: '控制台' }).click();
    await page.getByRole('link', { name: 'Branding' }).click();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await button(page.getByRole('listitem').filter({ hasText: '简体中文' }), /^Use/).click();
    await dialog(page).getByLabel('This language is').selectOption('Not offered');
    await button(dialog(page), 'Save').click();
    await expect(tab(other, 'Builders')).toBeVisible();
    await other.context().close();
  });
});

test.describe('the test locale', () => {
  test.use({ viewport: { width: 390, height: 844 }, ownDemo: true });

  test('leaves no text out of the catalogue, cut off or overlapping', { tag: '@slow' }, async ({
    page,
  }) => {
    test.setTimeout(300_000);
    await useTestLocale(page);
    // What people and the organiser wrote, and names that are the same everywhere.
    let data =
      'Buildstake BP APR TVL USDT UTC alt Telegram Discord GitHub Solana XXXX https owner repo github com English Espa ol';
    page.on('response', async (reply) => {
      const json =
        reply.url().includes('/api/') &&
        !reply.url().includes('/live') &&
        (await reply.text().catch(() => ''));
      if (json)
        data += json
          .replace(/"\w+":/g, '')
          .replaceAll('\\n', ' ')
          .replace(/[*_`]/g, '');
    });
    const press = (name: string, within = page) =>
      within
        .getByRole('button', { name: disguise(name) })
        .first()
        .click();
    async function check(name: string) {
      await expect(page.getByRole('status', { name: disguise('Loading') })).toHaveCount(0);
      const unknown = async () =>
        (await page.evaluate(readTexts)).latin.filter((run) => !data.includes(run));
      await expect.soft.poll(unknown, { message: name, timeout: 2000 }).toEqual([]);
      expect
        .soft(
          [...(await page.evaluate(readTexts)).cut, ...(await page.evaluate(layoutFaults))],
          name,
        )
        .toEqual([]);
    }
    async function visit(path: string, ...dialogs: string[]) {
      await page.goto(path);
      await expect(page.locator('main :is(h1, article)').first()).toBeVisible();
      await check(path);
      for (const opener of dialogs) {
        await press(opener);
        await expect(dialog(page)).toBeVisible();
        await check(`${path}, ${opener}`);
        await page.goBack();
        await expect(dialog(page)).toBeHidden();
      }
    }
    async function enterAs(role: string) {
      await page.goto('/?sign_in=true');
      await press(role, dialog(page));
      await expect(dialog(page)).toBeHidden();
    }

    const [{ username }] = await firstBuilders(page);
    const [{ project_name }] = (await (await page.request.get('/api/submissions')).json()).data;
    await visit('/', 'Sign in', 'Language', 'Demo', 'Sync');
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    for (const path of [
      '/#projects',
      '/#milestones',
      '/#programs',
      '/community',
      '/winners',
      '/about/rules',
    ])
      await visit(path);

    await enterAs('Sample scout');
    await visit('/', 'Stake on');
    await visit('/#feed', "What's on your mind?", 'Report post');
    await visit('/my-staking/dashboard', 'Claim');
    await visit('/my-staking/dashboard/staking', 'Move stake');
    await visit('/dashboard', 'Delete my account');
    for (const path of [
      `/u/${username}`,
      `/u/${username}?tab=activity`,
      `/projects/${project_name}`,
      '/leaderboards',
      '/leaderboards/scouts/inesv',
      '/notifications',
    ])
      await visit(path);

    await press('Account');
    await page.getByRole('menuitem', { name: disguise('Sign out') }).click();
    await expect(button(page.getByRole('banner'), disguise('Sign in'))).toBeVisible();
    await enterAs('Sample builder');
    await visit('/#milestones');
    await visit('/#projects', 'Submit project');
    await visit('/my-staking/dashboard/build', 'New Project');
    await visit(`/u/${username}`, 'Edit profile');
  });
});
