import { get, link, projectCards } from '../support/builder.ts';
import { builderRows, button, dialog, openContest, posts, tab } from '../support/screen.ts';
import { test } from '../support/tour.ts';

const SLOW = { tag: '@slow' };

test('tour: the pages that a visitor sees', SLOW, async ({ page, tour }) => {
  const text = (words: string | RegExp) => page.getByText(words);
  await openContest(page);
  await tour.stop('contest builders', builderRows(page));
  await button(page, 'Grid').click();
  await button(page, 'About the testnet').focus();
  await tour.stop('contest builders grid and tooltip', page.getByRole('tooltip'));
  await page.getByRole('searchbox').fill('nobody at all');
  await tour.stop('contest builders empty', text('No data found'));
  await tour.dialog(button(page, 'Language'), () => tour.step('language-dialog', 'Language'));
  await tab(page, 'Projects').click();
  await tour.stop('contest projects', projectCards(page));
  await tab(page, 'Programs').click();
  await tour.stop('contest programs', page.getByRole('list', { name: 'Programs' }));
  await tab(page, 'Milestones').click();
  await tour.stop('contest milestones', page.getByRole('region', { name: 'Attestations' }));
  await button(page, 'Community').click();
  await tour.stop('contest milestones community', button(page, 'Request faucet'));
  await tab(page, 'Feed').click();
  await tour.stop('contest feed', posts(page));
  await tour.dialog(button(page, /^View image 1/).first(), () =>
    tour.step('image-viewer', /^Image 1/),
  );
  await link(page, /^[1-9]\d* comments?$/)
    .first()
    .click();
  await tour.stop('post', page.getByRole('list', { name: 'Comments' }));
  await link(page, /^Feed$/).click();
  await button(page, 'Builder Activities').click();
  await tour.stop('contest feed activities', posts(page));
  await posts(page).getByRole('link').first().click();
  await tour.stop('authorPosts', text(/^Posts by/));

  await page.goto('/u/miraok');
  await text(/^What counted/).click();
  await text(/^Contest score/).click();
  await tour.stop('profile', page.getByRole('list', { name: 'What counted' }));
  await button(page, 'Activity').click();
  await tour.stop('profile activity', text('Made an account'));
  await button(page, 'People').click();
  await tour.stop('profile followers', page.getByRole('list', { name: 'Followers' }));
  await button(page, 'Similar').click();
  await tour.stop('profile similar', page.getByRole('region', { name: 'Similar people' }));

  const [project] = (await get(page, '/api/submissions')).data;
  for (const [name, path, ready] of [
    ['project', `/projects/${project.project_name}`, text(/^What counted/)],
    ['community', '/community', page.getByRole('list', { name: 'Members' })],
    ['dashboard locked', '/my-staking/dashboard', button(page, 'Unlock')],
    ['account locked', '/dashboard', text('You are not signed in')],
    ['console locked', '/admin', text('For organisers only')],
    ['profile missing', '/u/nobody', text('No such person')],
    ['project missing', '/projects/nothing', text('No such project')],
    ['post missing', '/u/miraok/posts/nothing', text('No such post')],
    ['shareTarget', '/share?text=A+link', dialog(page)],
    ['not found', '/nowhere', text('Page not found')],
  ] as const) {
    await page.goto(path);
    await tour.stop(name, ready);
  }
});

test('tour: the ways to sign in', SLOW, async ({ page, tour }) => {
  const choose = (name: string | RegExp) => button(dialog(page), name).click();
  const signIn = button(page.getByRole('banner'), 'Sign in');
  await page.goto('/nowhere');
  await tour.dialog(button(page, 'Demo'), async () => {
    await tour.step('demo-dialog', 'Demo tools');
    await choose('Reset the demo');
    await tour.step('confirm-dialog', 'Reset the demo?');
  });
  await tour.dialog(signIn, async () => {
    await tour.stop('sign-in-dialog', button(page, /Sample scout/));
    await choose(/^Bring back a practice wallet/);
    await choose('With a backup file');
    await tour.stop('sign-in-dialog backup', page.getByLabel('Backup file'));
    await choose('Another device');
    await tour.step('sign-in-dialog device', 'Sign in with a code');
    await choose('Back');
    await choose('Email');
    await page.getByLabel('Email', { exact: true }).fill('nora@example.org');
    await page.getByLabel('Password', { exact: true }).fill('not the password');
    await choose('Sign in');
    await tour.stop('sign-in-dialog refused', dialog(page).getByRole('alert'));
    await choose('Forgot your password?');
    await tour.step('sign-in-dialog forgot', 'Reset your password');
    await choose('Send me a code');
    await tour.step('sign-in-dialog reset', 'Choose a new password');
    await choose('Back');
    await choose('Create an account');
    await tour.step('sign-in-dialog register', 'Create an account');
    await page.getByLabel('Password', { exact: true }).fill('a long enough one');
    await choose('Send me a code');
    await tour.step('sign-in-dialog confirm', 'Check your mail');
  });

  await page.goto((await get(page, '/api/passport/methods/')).inbox_url);
  await tour.stop('stand-in inbox', page.getByText('nora@example.org'));
  await openContest(page);
  await signIn.click();
  await choose('GitHub');
  await tour.stop('stand-in GitHub', button(page, 'Authorize a new sample account'));
  await button(page, 'Authorize a new sample account').click();
  await tour.step('setup-dialog', 'Choose your names');
  await choose('Continue');
  await tour.dialog(button(page, 'Faucet'), () => tour.step('link-wallet-dialog', 'Link a wallet'));
});
