import {
  createProject,
  drawFromFaucet,
  expectSubmitted,
  get,
  link,
  notices,
  post,
  stage,
} from '../support/builder.ts';
import {
  button,
  chooseFromAccountMenu,
  dialog,
  openContest,
  signIn,
  tab,
} from '../support/screen.ts';
import { expect } from '../support/test.ts';
import { test } from '../support/tour.ts';
import { keepWithCode } from '../support/wallet.ts';

test('tour: from an attestation to a project’s rewards', { tag: '@slow' }, async ({
  page,
  tour,
}) => {
  const choose = (name: string | RegExp) => button(dialog(page), name).click();
  await openContest(page);
  await signIn(page);
  await tab(page, 'Milestones').click();
  const join = button(stage(page, 2), 'Join whitelist');
  await tour.dialog(join, async () => {
    await tour.step('join-dialog not eligible', 'Not eligible yet');
    await choose('Go Claim');
    await choose('Prove it with a public gist instead');
    await tour.stop('attest-dialog', link(page, 'New gist'));
  });
  await join.click();
  await choose('Go Claim');
  await choose('Continue with GitHub');
  await button(page, 'Authorize a new sample account').click();
  await tour.stop('attest-dialog keeping', page.getByText('First, keep your wallet'));
  await keepWithCode(page);
  await tour.stop('attest-dialog eligible', button(page, 'Claim gas-free'));
  await choose('Claim gas-free');
  await tour.stop('attest-dialog claimed', button(page, 'Join the whitelist'));
  await choose('Join the whitelist');
  await tour.stop('join-dialog', button(page, 'Edit address'));
  await choose('Edit address');
  await tour.step('change-wallet-dialog', 'Join with another address');
  await choose('Keep my address');
  await choose('Next');
  await tour.step('join-dialog joined', 'You have joined the whitelist');
  await choose('Done');

  await tour.dialog(button(page, 'Submit project'), async () => {
    await choose('Submit');
    await tour.stop('submit-dialog empty', dialog(page).getByRole('alert'));
    await choose('New Project');
    await tour.stop('new-project-dialog', button(page, /-labs\/rota/));
    await choose('Blank project');
    await tour.stop('new-project-dialog blank', page.getByLabel('Project name'));
    await choose('Import a repository');
    await choose(/-labs\/rota/);
    await tour.stop('new-project-dialog imported', link(page, /-labs\/rota/));
  });
  const resume = button(notices(page), 'Continue your submission');
  await tour.stop('notices unfinished', resume);
  await resume.click();
  await choose('Next');
  await tour.stop('addProject', page.getByLabel('Brief intro'));
  await button(page, 'Discard').click();
  await choose('Discard');
  await expect(page).toHaveURL(/#projects$/);

  const login = (await get(page, '/api/passport/social/connections/')).data[1].name;
  const { address } = (await get(page, '/api/contests/current')).stake_contract;
  await createProject(page, 'Rota', [`${login}-labs/rota`], { on_chain_links: [{ address }] });
  await page.goto('/projects/rota/edit');
  await page.getByLabel('Project name').clear();
  await button(page, 'Save').click();
  await tour.stop('editProject', page.getByText('Project name is required.'));
  await button(page, 'Discard').click();
  await choose('Discard');
  await tour.stop('project own', button(page, 'Submit to the contest'));
  await tour.dialog(button(page, 'Connect wallet'), () =>
    tour.step('bind-dialog', /^Connect a wallet/),
  );
  await tour.dialog(button(page, 'Verify'), () =>
    tour.stop('verify-repos-dialog', link(page, 'Add the file on GitHub')),
  );

  await button(page, 'Submit to the contest').click();
  await choose('Connect wallet');
  await tour.step('submit-dialog wallet', /^Connect a wallet/);
  await choose(/A new practice address/);
  await choose('Tooling');
  await tour.step('submit-dialog', 'Submit project');
  await choose('Submit');
  await tour.step('submit-dialog repositories', 'Verify your repositories');
  await choose('Verify with GitHub');
  await button(page, `Authorize as ${login}`).click();
  await tour.step('submit-dialog contracts', 'Verify your contracts');
  await choose('Submit and verify later');
  await expectSubmitted(page);

  await page.goto('/#milestones');
  const deploy = button(page, 'Deploy or verify');
  await tour.stop('contest milestones missions', deploy);
  await tour.dialog(deploy, () => tour.step('demo-contract-dialog', 'Deploy a demo contract'));
  await tour.dialog(button(page, 'Verify'), () =>
    tour.stop('project-contract-dialog', page.getByRole('list', { name: 'Contracts' })),
  );

  await drawFromFaucet(page);
  await page.goto('/projects/rota?type=stake');
  await page.getByLabel('Amount').fill('100');
  await choose('Stake');
  await expect(page.getByText('Yours 100.00')).toBeVisible();
  await post(page, '/api/demo/advance', { seconds: 30 * 86_400 });
  await chooseFromAccountMenu(page, 'My projects');
  await tour.stop('buildCenter', page.getByRole('list', { name: /^What would raise/ }));
  await tour.dialog(button(page, /^Claim \d/), () =>
    tour.step('project-claim-dialog', /^Claim the rewards/),
  );
});
