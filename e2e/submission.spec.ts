import {
  attestedBuilder,
  createProject,
  expectSubmitted,
  get,
  link,
  notices,
  openSubmit,
  post,
  prepareSubmission,
  whitelistedBuilder,
} from './support/builder.ts';
import { button, dialog, openContest, signIn, toasts } from './support/screen.ts';
import { expect, test } from './support/test.ts';
import { keepWithCode } from './support/wallet.ts';

test.use({ ownDemo: true });

const SLOW = { tag: '@slow' };
const count = async (page) => (await get(page, '/api/submissions/status')).submission_count;

test(
  'each outcome of a repository or contract is told, and can be mended',
  SLOW,
  async ({ page }) => {
    const login = await whitelistedBuilder(page);
    const { data: others } = await get(page, '/api/submissions?page_size=4');
    await createProject(page, 'Hidden', [`${login}/secret-garden`]);
    await createProject(
      page,
      'Taken',
      others.map(({ repos }) => repos[0].full_name),
    );
    const on_chain_links = [
      { address: (await get(page, '/api/contests/current')).stake_contract.address },
    ];
    await createProject(page, 'Rota', [`${login}-labs/rota`], { on_chain_links });
    await page.goto('/?open_submit_modal=true#projects');

    await prepareSubmission(page, 'Hidden');
    expect(new URL(page.url()).search).toBe('');
    await button(dialog(page), 'Submit').click();
    await expect(dialog(page).getByRole('alert')).toHaveText(
      `This project has linked a deleted repo or a private repo. Please check. Make ${login}/secret-garden public, or edit the project to do without.`,
    );

    await prepareSubmission(page, 'Taken');
    await button(dialog(page), 'Submit').click();
    await expect(dialog(page).getByRole('alert')).toContainText('verified by other projects');
    const told = await dialog(page).getByRole('alert').innerText();
    expect(others.filter(({ title }) => told.includes(title))).toHaveLength(3);

    await prepareSubmission(page, 'Rota');
    await page.route('**/verification', (route) =>
      route.fulfill({ status: 503, json: { detail: ['GitHub is not answering.'] } }),
    );
    await button(dialog(page), 'Submit').click();
    await expect(dialog(page).getByRole('alert')).toHaveText('GitHub is not answering.');
    await page.unroute('**/verification');
    await button(dialog(page), 'Retry').click();

    await expect(dialog(page).getByRole('alert')).toBeHidden();
    await button(page, 'Check again and submit').click();
    await expect(dialog(page).getByRole('alert')).toContainText('No branch has that file');

    const opened = page.context().waitForEvent('page');
    await link(page, 'Add the file on GitHub').click();
    await button(await opened, 'Commit file').click();
    await expect(button(await opened, 'Commit file')).toBeHidden();
    await button(page, 'Check again and submit').click();

    await button(dialog(page), /^Verify 0x/).click();
    await expect(toasts(page)).toContainText('Verification failed.');
    await page.route('**/api/submissions', (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), contest_id: 99 } }),
    );
    await button(page, 'Submit and verify later').click();
    await expect(dialog(page).getByRole('alert')).toContainText(/contest/);
    await page.unroute('**/api/submissions');
    await button(dialog(page), 'Submit').click();
    await button(page, 'Submit and verify later').click();
    await expectSubmitted(page);
    expect(await count(page)).toBe(1);
  },
);

test(
  'a submission survives a closed tab, an expired login, GitHub and a lost reply',
  SLOW,
  async ({ page: first, context }) => {
    const login = await whitelistedBuilder(first);
    let page = first;

    await test.step('the tab closes in the editor, offline', async () => {
      await openSubmit(page);
      await button(page, 'New Project').click();
      await button(page, /-labs\/rota/).click();
      await button(page, 'Next').click();
      await expect(page.getByLabel('Project name *')).toHaveValue('rota');
      await context.setOffline(true);
      await page.getByLabel('Project name *').fill('Night Rota');
      await page.getByLabel('Brief intro').fill('Who is on call tonight?');
      await page.getByLabel('Repository URL').fill(`${login}/tip`);
      await expect(button(page, 'Save')).toBeDisabled();
      await link(page, 'Back').click();
      await expect(notices(page)).toContainText(
        'Your draft of “Night Rota” is kept on this device.',
      );
      await page.close();
      await context.setOffline(false);
      page = await context.newPage();
      await openContest(page);
      await button(page, 'Continue your submission').click();
      await expect(page.getByLabel('Brief intro')).toHaveValue('Who is on call tonight?');
      await expect(page.getByLabel('Repository URL')).toHaveValue(`${login}/tip`);
      await page.getByLabel('Repository URL').fill('');
      await button(page, 'Save').click();
      await expect(page.getByRole('heading', { name: 'Night Rota' })).toBeVisible();
    });

    await test.step('the login expires with a track chosen', async () => {
      await button(page, 'Continue your submission').click();
      await prepareSubmission(page, 'Night Rota');
      await context.clearCookies();
      await button(dialog(page), 'Submit').click();
      await expect(notices(page)).toContainText('same account to continue your submission');
      await signIn(page);
      await button(page, 'Continue your submission').click();
    });

    await test.step('it leaves for GitHub, and comes back to the same choices', async () => {
      await button(page, 'Verify with GitHub').click();
      await button(page, `Authorize as ${login}`).click();
      await expect(button(dialog(page), 'Tooling')).toHaveAttribute('aria-pressed', 'true');
      await expect(dialog(page).getByRole('radio', { name: 'Night Rota' })).toBeChecked();
      expect(await count(page)).toBe(0);
    });

    await test.step('the server takes it, and the network goes before the reply', async () => {
      await context.route('**/api/submissions', async (route) => {
        await route.fetch();
        await context.route('**/api/submissions/status*', (status) => status.abort());
        await route.abort();
      });
      await button(dialog(page), 'Submit').click();
      await expect(dialog(page)).toContainText('Failed to get submitted status.');
      await page.close();
      await context.unrouteAll();
      page = await context.newPage();
      await openContest(page);
      await expect(notices(page)).toContainText('You had sent your project, but no answer came.');
      await button(page, 'Continue your submission').click();
      await expectSubmitted(page);
      expect(await count(page)).toBe(1);
    });
  },
);

test(
  'a gist links GitHub, and the builder pays for the attestation',
  SLOW,
  async ({ page, context }) => {
    await openContest(page);
    await page.goto('/u/miraok?contract_id=1&claim_nft=true');
    await button(page, /Use a practice wallet/).click();
    await button(page, 'Prove it with a public gist instead').click();
    await expect(page).toHaveURL(/\/u\/miraok$/);
    const code = await dialog(page).locator('code').innerText();
    const opened = context.waitForEvent('page');
    await link(page, 'New gist').click();
    const github = await opened;
    await github.getByLabel('Content').fill(code);
    await button(github, 'Create public gist').click();
    await expect(github.getByLabel('Content')).toBeHidden();

    await page.reload();
    await button(page, 'Continue your submission').click();
    await page.getByLabel('The gist’s address').fill(github.url());
    await button(page, 'Link').click();
    await keepWithCode(page);
    await button(page, 'Claim and pay the gas myself').click();
    await button(dialog(page), 'Send').click();
    await expect(dialog(page).getByRole('region', { name: 'Faucet' })).toBeHidden();
    await button(page, 'Claim and pay the gas myself').click();
    await expect(dialog(page)).toContainText('You hold the Builder Attestation.');
  },
);

test('joining and submitting wait until the wallets are kept', SLOW, async ({ page }) => {
  await attestedBuilder(page, { isKept: false });
  await button(page, 'Join whitelist').click();
  await expect(dialog(page)).toContainText('First, keep your wallet');
  await expect(button(page, 'Next')).toBeHidden();

  // As someone who joined under release 0.1.0.
  const { name } = await get(page, '/api/contests/current');
  await post(page, '/api/whitelist', { contest_name: name });
  await createProject(page, 'Unkept');
  await page.goto('/?open_submit_modal=true#projects');
  await prepareSubmission(page, 'Unkept');
  await button(dialog(page), 'Submit').click();
  await expect(dialog(page)).toHaveAccessibleName('First, keep your wallet');
  expect(await count(page)).toBe(0);
  await keepWithCode(page);
  await expectSubmitted(page);
});

test(
  'a refused join is told in the server’s words, and the end closes everything',
  SLOW,
  async ({ page }) => {
    await attestedBuilder(page);
    await page.route('**/api/whitelist', (route) =>
      route.continue({ postData: { contest_name: 'another-contest' } }),
    );
    await button(page, 'Join whitelist').click();
    const refusal = page.waitForResponse('**/api/whitelist');
    await button(page, 'Next').click();
    await expect(toasts(page)).toContainText((await (await refusal).json()).detail[0]);
    await button(dialog(page), 'Cancel').click();

    await page.request.post('/api/demo/advance', { data: { seconds: 200 * 86_400 } });
    await expect(button(page, 'Join whitelist')).toBeDisabled();
    await page.getByRole('tab', { name: 'Projects' }).click();
    await expect(button(page, 'Submit project')).toBeDisabled();
    await expect(button(page, /^Stake on/).first()).toBeDisabled();
    await expect(page.getByLabel('Sort projects')).toBeHidden();
  },
);

test(
  'the editor keeps a submitted project’s verified contract out of reach',
  SLOW,
  async ({ page }) => {
    await openContest(page);
    await signIn(page, /Sample builder/);
    const { project_name, on_chain_links } = (await get(page, '/api/my-projects')).data.find(
      (own) => own.submitted_at && own.on_chain_links[0]?.is_verified,
    );
    await page.goto(`/projects/${project_name}/edit`);
    await expect(page.getByLabel('Verified contracts')).toHaveValue(on_chain_links[0].address);
    await expect(page.getByLabel('Verified contracts')).not.toBeEditable();
    await expect(page.getByLabel('On-chain links')).toBeEmpty();
    await button(page, 'Save').click();
    await expect(page).toHaveURL(`/projects/${project_name}`);
    expect(await get(page, `/api/projects/${project_name}`)).toMatchObject({ on_chain_links });
  },
);
