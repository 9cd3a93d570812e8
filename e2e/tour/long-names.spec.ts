import {
  createProject,
  drawFromFaucet,
  expectSubmitted,
  openSubmit,
  post,
  prepareSubmission,
  projectCards,
  whitelistedBuilder,
} from '../support/builder.ts';
import {
  builderRows,
  button,
  chooseFromAccountMenu,
  dialog,
  openContest,
  posts,
  signIn,
  tab,
} from '../support/screen.ts';
import { expect } from '../support/test.ts';
import { test } from '../support/tour.ts';
import { signOutWithWallet } from '../support/wallet.ts';

/** The widest letter, with nowhere to break a line. */
const wide = (length: number) => 'W'.repeat(length);
const MIXED = 'مرحبا بالعالم، هذا مشروعي الأول 潮汐的小费罐 👨‍👩‍👧🫙 '.repeat(3);

async function patch(page, path: string, data: object) {
  const reply = await page.request.patch(path, { data });
  expect(reply.ok(), await reply.text()).toBe(true);
}

test('tour: every text as long as it may be', { tag: '@slow' }, async ({ page, tour }) => {
  const username = 'w'.repeat(32);
  await whitelistedBuilder(page);
  await patch(page, '/api/profile/home/auth/user/', {
    nickname: wide(50),
    username,
    short_intro: MIXED,
    location: wide(60),
  });
  const { project_name } = await createProject(page, wide(200), [], {
    introduction: MIXED,
    tags: [{ name: wide(30) }],
  });
  await post(page, '/api/posts', { title: wide(200), content: `${MIXED}\n${wide(300)}` });
  await drawFromFaucet(page);
  await openContest(page);
  await openSubmit(page);
  await prepareSubmission(page, wide(200));
  await tour.step('submit-dialog long', 'Submit project');
  await button(dialog(page), 'Submit').click();
  await expectSubmitted(page);

  await page.getByRole('searchbox').fill('WWW');
  await expect(projectCards(page)).toHaveCount(1);
  await button(projectCards(page), /^Stake on/).click();
  await page.getByLabel('Amount').fill('100');
  await tour.step('stake-dialog long', /^Stake on/);
  await button(dialog(page), 'Stake').click();
  await tour.stop('contest projects long', projectCards(page).getByText(/^Yours/));
  await tab(page, 'Builders').click();
  await page.getByRole('searchbox').fill(username);
  await tour.stop('contest builders long', builderRows(page).getByText(`@${username}`));
  await tab(page, 'My Staking').click();
  await tour.stop('contest my staking long', button(page, /^Unstake from/));
  await page.goto(`/u/${username}/buildstake_posts`);
  await tour.stop('authorPosts long', posts(page));
  await page.goto(`/projects/${project_name}`);
  await tour.stop('project long', page.getByRole('list', { name: 'Team' }));
  await chooseFromAccountMenu(page, 'My profile');
  await tour.stop('profile long', button(page, 'Edit profile'));

  await signOutWithWallet(page);
  await signIn(page, /Sample organiser/);
  const buttons = ['onboarding', 'faucet', 'join', 'submit', 'attest_stage'];
  await patch(page, '/api/admin/campaign', {
    title: wide(80),
    description: MIXED,
    prize_total: 1_000_000_000,
    ...Object.fromEntries(buttons.map((name) => [`${name}_button`, `${name} ${wide(30)}`])),
  });
  await post(page, '/api/admin/topics', { name: wide(30), icon: 'rocket' });
  await post(page, '/api/posts', { content: MIXED, topic: wide(30) });
  await page.goto('/admin/projects');
  await page.getByRole('searchbox').fill('WWW');
  await tour.stop('consoleSection long', page.getByText(`@${username}`));
  await page.goto('/#milestones');
  await tour.stop('contest milestones long', button(page, /^attest_stage/));
  await tab(page, 'Feed').click();
  await button(page, 'Latest').click();
  await tour.stop('contest feed long', posts(page).getByText(wide(30), { exact: true }));
});
