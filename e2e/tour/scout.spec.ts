import { link, loseProof, notices, post } from '../support/builder.ts';
import {
  builderRows,
  button,
  chooseFromAccountMenu,
  composer,
  dashboard,
  dialog,
  openContest,
  posts,
  signIn,
  tab,
  toasts,
  untilWorkerControls,
} from '../support/screen.ts';
import { expect } from '../support/test.ts';
import { test } from '../support/tour.ts';

const SLOW = { tag: '@slow' };

test.use({ serviceWorkers: 'allow' });

test('tour: a scout with stakes, online and offline', SLOW, async ({ page, context, tour }) => {
  await openContest(page);
  await signIn(page, /Sample scout/);
  await tour.stop('contest builders scout', dashboard(page).getByText('Builders you stake on'));
  await tour.dialog(button(builderRows(page).first(), /^Stake on/), async () => {
    await page.getByLabel('Amount').fill('25');
    await tour.step('stake-dialog', /^Stake on/);
  });
  await tour.dialog(button(dashboard(page), 'Claim'), () =>
    tour.step('claim-dialog', 'Claim rewards'),
  );
  await tab(page, 'Milestones').click();
  await button(page, 'Community').click();
  await tour.stop('contest milestones scout', page.getByRole('heading', { name: 'Missions' }));
  await tab(page, 'My Staking').click();
  const unstake = button(page, /^Unstake from/).first();
  await tour.stop('contest my staking', unstake);
  await tour.dialog(unstake, async () => {
    await page.getByLabel('Amount').fill('x');
    await tour.step('stake-dialog unstake mistyped', /^Unstake from/);
  });
  await tour.dialog(button(page, /^Move stake from/).first(), async () => {
    await tour.stop('move-dialog', button(page, /^Move to/));
    await button(page, /^Move to/)
      .first()
      .click();
    await tour.stop('move-dialog amount', page.getByLabel('Amount'));
  });
  await chooseFromAccountMenu(page, 'My staking');
  await tour.stop('dashboard', page.getByRole('navigation', { name: 'My Staking' }));
  await link(page, 'Positions').click();
  await tour.stop('positions', unstake);
  await link(page, /^Notifications/).click();
  await tour.stop('inbox', page.getByRole('list', { name: 'Inbox' }));

  await page.goto('/#feed');
  await tour.dialog(button(page, "What's on your mind?"), async () => {
    await composer(page).fill('See https://example.org/notes');
    await page.locator('input[type=file]').setInputFiles('public/icon-512.png');
    await button(page, 'Mention a project').click();
    await tour.stop('post-dialog', button(page, 'Remove image 1'));
    await button(page, 'Remove image 1').click();
    await composer(page).clear();
  });

  await link(posts(page).filter({ hasText: 'Our first real payday' }), /comments$/).click();
  await tour.dialog(button(page, 'Edit comment'), () =>
    tour.step('edit-text-dialog', 'Edit comment'),
  );
  await page.goBack();
  await button(page, 'Following').first().click();
  await tour.stop('contest feed following', posts(page));

  await untilWorkerControls(page);
  await context.setOffline(true);
  await button(posts(page).first(), /^Like/).click();
  await tour.stop('contest feed offline', page.getByText('Waiting to sync'));
  await tab(page, 'Builders').click();
  await button(builderRows(page), /^Follow /)
    .first()
    .click();
  await tour.stop('contest builders offline', builderRows(page).getByText('Waiting to sync'));
  await tour.dialog(button(page, /^Sync:/), () =>
    tour.stop('sync-dialog', page.getByRole('list', { name: 'Your changes' })),
  );
  await tour.dialog(button(page, /^Account/), async () => {
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
    await tour.step('sign-out-dialog', 'Sign out?');
  });
  await link(page, /^Community$/).click();
  await tour.stop('community offline', page.getByText('Could not load this'));
  await context.setOffline(false);

  await post(page, '/api/demo/advance', { seconds: 200 * 86_400 });
  await openContest(page);
  await tour.stop('contest ended', page.getByText('Ended', { exact: true }));
});

test('tour: the leaderboards, online and offline', SLOW, async ({ page, context, tour }) => {
  const ranks = page.getByRole('list', { name: 'Ranks' }).getByRole('listitem');
  const own = page.getByRole('list', { name: 'Your place' });
  await openContest(page);
  await signIn(page, /Sample scout/);
  await untilWorkerControls(page);
  await expect(dashboard(page).getByRole('link', { name: 'Leaderboards' })).toBeVisible();
  await chooseFromAccountMenu(page, 'Leaderboards');
  await expect(ranks).toHaveCount(18);
  await tour.stop('leaderboards', own.getByText('Your place, of 18'));
  await own.getByRole('link').click();
  await tour.stop('scoutScore', page.getByText(/BP held/).filter({ visible: true }));
  await link(page, 'Leaderboards').click();
  await button(page, 'Projects').click();
  await button(page, 'This week').click();
  await expect(ranks).toHaveCount(24);

  await context.setOffline(true);
  await page.reload();
  await expect(ranks).toHaveCount(24);
  await button(page, 'Overall').click();
  await button(page, 'Scouts').click();
  await expect(ranks).toHaveCount(18);
  await expect(own).toContainText('Your place, of 18');
});

test('tour: a newcomer’s own pages', SLOW, async ({ page, tour }) => {
  const account = button(page, /^Account/);
  await openContest(page);
  await signIn(page);
  await tab(page, 'My Staking').click();
  await tour.stop('contest my staking empty', link(page, 'Browse builders'));
  await tour.dialog(button(page, 'Faucet'), async () => {
    await tour.step('faucet-dialog', 'Faucet');
    await button(dialog(page), 'Send').click();
    await expect(toasts(page)).toContainText('Faucet sent.');
    // The toasts' shortcut keeps them from leaving.
    await page.keyboard.press('Alt+T');
    await tour.stop('faucet-dialog countdown and toast', toasts(page).getByRole('listitem'));
  });
  await tour.dialog(account, async () => {
    await tour.stop('account menu', page.getByRole('menu'));
    await page.getByRole('menuitem', { name: 'Back up wallet' }).click();
    await tour.step('backup-dialog', /^Back up/);
  });
  await tour.dialog(account, async () => {
    await page.getByRole('menuitem', { name: 'Keep wallet' }).click();
    await tour.step('keep-dialog', /^Keep your/);
    await button(page, /^With a recovery code/).click();
    await tour.stop('keep-dialog code', button(page, 'I have saved it'));
  });
  await chooseFromAccountMenu(page, 'My projects');
  await tour.stop('buildCenter empty', page.getByText('You are not on the whitelist'));

  await chooseFromAccountMenu(page, 'My profile');
  await tour.stop('profile empty', button(page, 'Add: About'));
  await tour.dialog(button(page, 'Edit profile'), () => tour.step('edit-dialog', 'Edit profile'));
  await tour.dialog(button(page, 'Choose modules'), () =>
    tour.stop('modules-dialog', dialog(page).getByRole('switch')),
  );
  for (const part of ['About', 'Skills', 'Experience', 'Education', 'Links']) {
    await button(page, `Add: ${part}`).click();
  }
  await tour.stop('profile editing', button(page, 'Add link'));

  await page.goto('/community');
  await button(page, 'Join the community').click();
  await tour.stop('community welcome', page.getByRole('region', { name: 'Welcome' }));

  await chooseFromAccountMenu(page, 'Account settings');
  await page.getByLabel('Add an address').fill('nora@example.org');
  await button(page, 'Send me a code').click();
  await button(page, 'Prove with a gist').click();
  await button(page, 'Make a code').click();
  await tour.stop('account', page.getByLabel('Code from the mail'));
  await loseProof(page);
  await tour.dialog(button(page, 'Make a new code'), () =>
    tour.step('proof-dialog', 'Confirm that it is you'),
  );
  await tour.dialog(button(page, 'Delete my account'), () =>
    tour.step('delete-account', 'Delete your account?'),
  );

  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  // The page finds out when it next reads.
  await link(page, 'Builder Economy Contest').click();
  await tour.stop('notices storage', notices(page).getByText('storage was cleared'));
  await page.reload();
  await tour.dialog(button(notices(page), 'Bring it back'), () =>
    tour.step('restore-dialog', /^Bring back/),
  );
});
