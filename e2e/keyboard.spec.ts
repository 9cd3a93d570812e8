import { link, stage } from './support/builder.ts';
import { announced, keyboardOf } from './support/keyboard.ts';
import {
  builderRows,
  button,
  composer,
  dashboard,
  dialog,
  firstBuilders,
  openContest,
  posts,
  tab,
  untilWorkerControls,
} from './support/screen.ts';
import { expect, test } from './support/test.ts';

test.use({ ownDemo: true, serviceWorkers: 'allow' });
test.describe.configure({ timeout: 300_000 });

test('a scout’s journey works by keyboard alone, and its results are announced', {
  tag: '@slow',
}, async ({ page, context }) => {
  const { key, reach, press, type, expectFocusShown } = keyboardOf(page);
  await openContest(page);
  const [first] = await firstBuilders(page);
  const stake = button(page, `Stake on ${first.nickname}`);

  await test.step('Tab reaches the chat and the sidebar before the endless list, or skips them', async () => {
    await key('Tab');
    await expect(button(page, 'Skip to content')).toBeFocused();
    await key('Enter');
    await key('Tab');
    await expect(button(page, 'About the testnet')).toBeFocused();
    await reach(link(page, 'Community chat'));
    await press(button(page, 'Unlock'));
    await expect(dialog(page)).toHaveAccessibleName('Sign in');
    await key('Escape');
    await expect(button(page, 'Unlock')).toBeFocused();
    await press(button(page, 'Skip to the list'));
    await key('Tab');
    await expect(page.getByLabel('Search builders')).toBeFocused();
    await reach(builderRows(page).nth(9).getByRole('link'));
    await reach(builderRows(page).nth(11).getByRole('link'));
    await key('/');
    await expect(page.getByLabel('Search builders')).toBeFocused();
  });

  await test.step('search, sign-in, the faucet and a stake', async () => {
    await page.keyboard.type(first.username);
    await expect(announced(page, '1 builder found')).toBeAttached();
    await press(stake, 'Space');
    await press(button(page, /Use a practice wallet/));
    await press(button(dialog(page), 'Send'));
    await expect(announced(page, 'Faucet sent.')).toBeAttached();
    await expect(page.getByLabel('Amount')).toBeFocused();
    await page.keyboard.type('500');
    await key('Enter');
    await expect(announced(page, `Staked 500.00 BP on ${first.nickname}.`)).toBeAttached();
    await expect(stake).toBeFocused();
    await press(page.getByRole('switch', { name: 'Staked only' }), 'Space');
    await expect(builderRows(page)).toHaveText([/Yours 500/]);
  });

  await test.step('a claim disables its button, and the focus stays beside it', async () => {
    await page.request.post('/api/demo/advance', { data: { seconds: 86_400 } });
    await press(button(dashboard(page), 'Claim'));
    await press(button(dialog(page), 'Claim'));
    await expect(announced(page, /Claimed [\d.]+ BP/)).toBeAttached();
    await expect(button(page, 'Claim in 2h')).toBeDisabled();
    await expect(dashboard(page).locator(':focus')).toContainText('Claim in 2h');
  });

  await test.step('unstaking everything removes its row', async () => {
    await press(tab(page, 'Builders'), 'End');
    await expect(tab(page, 'My Staking')).toBeFocused();
    await press(button(page, `Unstake from ${first.nickname}`));
    await press(button(dialog(page), 'Max'));
    await press(button(dialog(page).locator('form'), 'Unstake'));
    await expect(announced(page, 'Unstaked 500.00 BP')).toBeAttached();
    await expect(page.getByText('You have no stake on any builders.')).toBeVisible();
    await expect(
      page.getByRole('region', { name: 'Builders you stake on' }).locator(':scope:focus-within'),
    ).toBeVisible();
    await expectFocusShown();
  });

  await test.step('offline, a like and a post wait, and their delivery is announced', async () => {
    await press(tab(page, 'My Staking'), 'Home');
    await key('ArrowRight');
    await key('ArrowRight');
    await expect(posts(page).first()).toBeVisible();
    await untilWorkerControls(page);
    await context.setOffline(true);
    await expect(announced(page, 'No connection.')).toBeAttached();
    await press(button(posts(page).first(), /^Like/), 'Space');
    await expect(announced(page, 'No connection. 1 change waiting.')).toBeAttached();
    await press(button(page, "What's on your mind?"));
    await type(composer(page), 'No mouse here');
    await press(button(dialog(page), 'Post'));
    await expect(button(page, "What's on your mind?")).toBeFocused();
    await press(button(page, /^Offline · /));
    await expect(dialog(page)).toContainText('2 changes waiting');
    await context.setOffline(false);
    await expect(announced(page, 'Back online. Everything is synced.')).toBeAttached();
    await key('Escape');
  });

  await test.step('deleting the post leaves the focus on the next, and signing out on the page', async () => {
    await press(button(page, 'Delete post'));
    await press(button(dialog(page), 'Delete'));
    await expect(page.getByText('No mouse here')).toBeHidden();
    await expect(page.getByRole('list', { name: 'Posts' }).locator('> li:focus')).toBeVisible();
    await expect(button(page, 'Sync: Synced')).toBeVisible();
    await press(button(page, /^Account/));
    await key('End');
    await expect(page.getByRole('menuitem', { name: 'Sign out' })).toBeFocused();
    await key('Enter');
    await press(button(page, 'I do not need this wallet'));
    await press(button(page, 'Sign out and lose it'));
    await expect(button(page, 'Sign in')).toBeVisible();
    await expectFocusShown();
  });
});

test('a builder’s journey works by keyboard alone', { tag: '@slow' }, async ({ page }) => {
  const { key, press, type, leaveBy, expectFocusShown } = keyboardOf(page);
  await openContest(page);

  await test.step('attesting and joining', async () => {
    await press(button(page, 'Onboarding'));
    await press(button(stage(page, 1), 'Go Claim'));
    await press(button(page, /Use a practice wallet/));
    await leaveBy(button(page, 'Continue with GitHub'));
    await leaveBy(button(page, 'Authorize a new sample account'));
    await expect(button(page, /^With a recovery code/)).toBeVisible();
    await key('Tab');
    await press(button(page, /^With a recovery code/));
    const code = await dialog(page).locator('code').innerText();
    await press(button(page, 'I have saved it'));
    await type(page.getByLabel('Recovery code'), code);
    await key('Enter');
    await expect(announced(page, 'Wallet kept.')).toBeAttached();
    await press(button(page, 'Claim gas-free'));
    await expect(announced(page, 'You hold the Builder Attestation.')).toBeAttached();
    await expectFocusShown();
    await press(button(page, 'Join the whitelist'));
    await press(button(dialog(page), 'Next'));
    await expect(dialog(page)).toHaveAccessibleName('You have joined the whitelist');
    await press(button(page, 'Done'));
  });

  await test.step('importing a repository, and saving the project', async () => {
    await press(button(stage(page, 2), 'Submit project'));
    await press(button(dialog(page), 'Submit'));
    await expect(announced(page, 'Please select a project first.')).toBeAttached();
    await press(button(page, 'New Project'));
    await press(button(page, /\/tip-jar/));
    await press(button(dialog(page), 'Next'));
    await type(page.getByLabel('Teammates'), 'nobody-here');
    await press(button(page, 'Save'));
    await expect(announced(page, /Nobody here has the username/)).toBeAttached();
    await expect(page.getByLabel('Teammates')).toBeFocused();
    await key('ControlOrMeta+a');
    await key('Backspace');
    await key('Enter');
    await expect(page.getByRole('heading', { name: 'tip-jar' })).toBeVisible();
    await expectFocusShown();
  });

  await test.step('binding a wallet and submitting', async () => {
    await press(button(page, 'Submit to the contest'));
    await expect(dialog(page).getByRole('radio', { name: 'tip-jar' })).toBeChecked();
    await press(button(dialog(page), 'Connect wallet'));
    await press(button(page, /A new practice address/));
    await expect(button(dialog(page), 'Remove wallet')).toBeVisible();
    await press(button(dialog(page), 'Tooling'), 'Space');
    await press(button(dialog(page), 'Submit'));
    await expect(announced(page, 'Project submitted successfully.')).toBeAttached();
    await expect(button(page, 'Submit to the contest')).toBeHidden();
    await expectFocusShown();
  });

  await test.step('the starter mission', async () => {
    await press(link(page, 'Buildstake'));
    await press(button(page, 'Onboarding'));
    const starter = page.getByRole('article', { name: 'Builder starter' });
    await press(button(starter, 'Deploy or verify'));
    await press(button(page, 'Deploy from my wallet'));
    await expect(announced(page, /to pay for gas/)).toBeAttached();
    await press(button(dialog(page), 'Send'));
    await expect(dialog(page).getByRole('alert')).toBeHidden();
    await press(button(page, 'Deploy from my wallet'));
    await expect(announced(page, 'Demo contract verified.')).toBeAttached();
    await press(button(starter, 'Claim'));
    await expect(announced(page, 'Mission claimed.')).toBeAttached();
    await expect(button(starter, 'Claim')).toBeHidden();
    await expectFocusShown();
  });
});
