import { expectSubmitted, link, projectCards, stage } from './support/builder.ts';
import {
  button,
  dashboard,
  dialog,
  figure,
  openContest,
  signIn,
  tab,
  toasts,
} from './support/screen.ts';
import { expect, test } from './support/test.ts';
import { keepWithCode } from './support/wallet.ts';

test.use({ ownDemo: true });

test('a newcomer attests, joins, imports and submits, and a scout stakes on the project', {
  tag: '@slow',
}, async ({ page, browser, demo }) => {
  const title = '潮汐 Tip Jar 🫙';
  await openContest(page);

  await test.step('joining needs a login, and then an attestation', async () => {
    await button(page, 'Join whitelist').click();
    await button(page, /Use a practice wallet/).click();
    await expect(dialog(page)).toContainText(
      'You must hold a Builder Attestation to be eligible to join the builder whitelist.',
    );
    await button(dialog(page), 'Cancel').click();
    await tab(page, 'Milestones').click();
    await button(stage(page, 2), 'Join whitelist').click();
    await button(dialog(page), 'Go Claim').click();
  });

  await test.step('a week-old GitHub account is too young; an older one is attested', async () => {
    await button(page, 'Continue with GitHub').click();
    await button(page, 'Authorize a week-old account').click();
    await expect(dialog(page)).toContainText(/30 days.*\(to do\)/);
    await expect(page).toHaveURL(`${demo.url}/#milestones`);
    await expect(button(page, /^(Claim gas-free|With a recovery code)/)).toBeHidden();
    await button(page, 'Unlink').click();
    await button(page, 'Continue with GitHub').click();
    await button(page, 'Authorize a new sample account').click();
    await expect(dialog(page)).toContainText('First, keep your wallet');
    await expect(button(page, 'Claim gas-free')).toBeHidden();
    await keepWithCode(page);
    await button(page, 'Claim gas-free').click();
    await expect(dialog(page)).toContainText('You hold the Builder Attestation.');
  });

  await test.step('joining is final, and pays the initial reward', async () => {
    await button(page, 'Join the whitelist').click();
    await expect(dialog(page)).toContainText('your wallet and GitHub account cannot change');
    await expect(figure(page, 'Reward for joining')).toHaveText('+100.00 BP');
    await button(page, 'Next').click();
    await expect(link(page, 'View My Dashboard')).toBeVisible();
    await button(page, 'Done').click();
    await expect(stage(page, 1)).toContainText('Done');
    await expect(link(page, 'Available balance')).toContainText('100.00 BP');
  });

  await test.step('a repository is imported as it was pasted', async () => {
    await button(page, 'Submit project').click();
    await button(dialog(page), 'Submit').click();
    await expect(dialog(page)).toContainText('Please select a project first.');
    await button(page, 'New Project').click();
    const own = await button(page, /\/tip-jar/)
      .locator('span')
      .first()
      .innerText();
    await expect(button(page, 'Import')).toBeDisabled();
    await page.getByLabel('Repository URL').fill('https://gitlab.com/fern/vault');
    await button(page, 'Import').click();
    await expect(dialog(page)).toContainText('Invalid repository URL.');
    await page.getByLabel('Repository URL').fill('github.com/nobody/nothing');
    await page.keyboard.press('Enter');
    await expect(dialog(page)).toContainText(
      'Failed to fetch repo. It could be due to a wrong URL or the repo is private.',
    );
    await expect(button(page, 'Next')).toBeDisabled();
    await page.getByLabel('Repository URL').fill(` git clone git@github.com:${own}.git `);
    await button(page, 'Import').click();
    await button(page, 'Next').click();
  });

  await test.step('the editor names each mistake beside its field, and loses nothing', async () => {
    const name = page.getByLabel('Project name *');
    await expect(name).toHaveValue('tip-jar');
    await name.fill('');
    await button(page, 'Save').click();
    await expect(name).toHaveAccessibleDescription('Project name is required.');
    await name.fill('👨‍👩‍👧'.repeat(201));
    await expect(name).toHaveAccessibleDescription('Use at most 200 characters.');
    await name.fill(title);
    const intro = page.getByLabel('Brief intro');
    await intro.fill('é'.normalize('NFD').repeat(351));
    await expect(intro).toHaveAccessibleDescription('Use at most 350 characters.');
    await intro.fill('Tips for <b>open</b> source.');
    await page.getByLabel('Tags').fill('#tips， open source, Tips');
    await page.getByLabel('Video link').fill('example.org/watch?v=1');
    await page.getByLabel('Teammates').fill('@MiraOK nobody-here');
    await page.locator('input[type=file]').first().setInputFiles('public/icon-512.png');
    await expect(page.getByAltText('The cover')).toBeVisible();
    await button(page, 'Save').click();
    await expect(page.getByLabel('Teammates')).toHaveAccessibleDescription(/nobody-here/);
    await page.getByLabel('Teammates').fill('@MiraOK');
    await button(page, 'Save').click();
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    await expect(page).toHaveURL(`${demo.url}/projects/${encodeURIComponent('潮汐-tip-jar')}`);
    await expect(page.getByRole('main')).toContainText(
      'Tips for <b>open</b> source.Open source#tips#open source',
    );
    await expect(page.getByRole('region', { name: 'Repositories' })).toContainText('Verified');
    await expect(page.getByRole('region', { name: 'Your team' })).toContainText('@miraokInvited');
    await expect(link(page, 'Watch the video')).toHaveAttribute(
      'href',
      'https://example.org/watch?v=1',
    );
    await expect(button(page, `Stake on ${title}`)).toBeDisabled();
  });

  await test.step('submitting needs a wallet and a category', async () => {
    await button(page, 'Continue your submission').click();
    await expect(dialog(page).getByRole('radio', { name: title })).toBeChecked();
    await expect(dialog(page)).toContainText(/Submitted 0\/\d/);
    await button(dialog(page), 'Submit').click();
    await expect(dialog(page)).toContainText('Please connect the project to a wallet address.');
    await expect(dialog(page)).toContainText('Please select a category for your project.');
    await button(dialog(page), 'Connect wallet').click();
    await button(page, /The wallet I signed in with/).click();
    await button(dialog(page), 'Remove wallet').click();
    await button(dialog(page), 'Connect wallet').click();
    await button(page, /A new practice address/).click();
    await button(dialog(page), 'Tooling').click();
    await button(dialog(page), 'Submit').click();
    await expectSubmitted(page);
    await expect(
      page.getByText('The project wallet cannot be changed after submission.'),
    ).toBeVisible();
    await expect(button(page, 'Remove wallet')).toBeHidden();
  });

  await test.step('a scout finds it on the Projects tab and stakes on it', async () => {
    const scout = await browser.newPage({ baseURL: demo.url });
    await openContest(scout);
    await signIn(scout, /Sample scout/);
    await tab(scout, 'Projects').click();
    await scout.getByLabel('Search projects').fill('潮汐');
    await expect(projectCards(scout)).toHaveText([/Tooling.*潮汐 Tip Jar/]);
    await button(scout, `Stake on ${title}`).click();
    await scout.getByLabel('Amount').fill('250');
    await scout.keyboard.press('Enter');
    await expect(toasts(scout)).toContainText(`Staked 250.00 BP on ${title}.`);
    await expect(figure(projectCards(scout), 'Total stake')).toHaveText('250.00 BPYours 250.00');
    await scout.close();
    await expect(figure(page, 'Total staked')).toHaveText('250.00 BP');
  });

  await test.step('the project’s own wallet claims its share, with gas from the builder', async () => {
    await page.request.post('/api/demo/advance', { data: { seconds: 30 * 86_400 } });
    await page.goto('/my-staking/dashboard/build');
    await expect(figure(dashboard(page), 'Staked on Me')).toHaveText('0.00');
    await button(page, /^Claim \d/).click();
    await button(dialog(page), 'Claim').click();
    await button(page, 'Send it gas from my wallet').click();
    await button(dialog(page), 'Send').click();
    await expect(dialog(page).getByRole('region', { name: 'Faucet' })).toBeHidden();
    await button(page, 'Send it gas from my wallet').click();
    await expect(toasts(page)).toContainText('Gas sent to the project’s wallet.');
    await button(dialog(page), 'Claim').click();
    await expect(toasts(page)).toContainText(/Claimed \d+\.\d+ BP/);
    await expect(figure(page, 'Claimed to its wallet')).toHaveText(/^[1-9][\d,.]+ BP$/);
    await expect(button(page, /^Claim in /)).toBeDisabled();
  });
});
