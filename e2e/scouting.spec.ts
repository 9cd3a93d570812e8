import {
  builderRows,
  button,
  currentUser,
  dialog,
  figure,
  openContest,
  posts,
  postsOnServer,
  signIn,
  tab,
  toasts,
} from './support/screen.ts';
import { expect, test } from './support/test.ts';

const SLOW = { tag: '@slow' };

test.describe('a sample scout', () => {
  test.use({ ownDemo: true });

  test(
    'moves a stake off a quiet builder, and finishes a move that was cut short',
    SLOW,
    async ({ page }) => {
      await openContest(page);
      await expect(builderRows(page).first()).toContainText(/\d+ this week · \d+ backers?/);
      await signIn(page, /Sample scout/);
      await tab(page, 'My Staking').click();
      const quiet = page
        .getByRole('listitem')
        .filter({ hasText: 'Gone quiet', has: button(page, 'Move stake from Ravi Menokar') });
      await expect(figure(quiet, 'Earned')).toHaveText(/\d\.\d\d BP/);
      await expect(page.getByRole('img', { name: /^Rewards earned since/ })).toBeVisible();

      async function move(amount?: string) {
        await button(quiet, /^Move stake/).click();
        await page.getByLabel('Find where to move it').fill('@quill');
        await expect(button(page, /^Move to/)).toHaveCount(1);
        await button(page, /^Move to/).click();
        if (amount) await page.getByLabel('Amount').fill(amount);
        await button(dialog(page), 'Move stake').click();
      }
      const sent = async () => {
        const { data } = await (await page.request.get('/api/staking/history')).json();
        return data.slice(0, 4).map(({ type, pool }) => `${type} ${pool.username}`);
      };

      await move('10');
      await expect(toasts(page)).toContainText('Staked 10.00 BP on');
      await expect(dialog(page)).toBeHidden();

      // The page is closed once the unstake has left, and before it has heard of the receipt.
      const isReceipt = (request) => request.postData()?.includes('eth_getTransactionReceipt');
      await page.route(
        '**/api/json-rpc/*',
        (route) => isReceipt(route.request()) || route.continue(),
      );
      await move();
      await expect(dialog(page)).toContainText('Waiting for the chain…');
      await page.unrouteAll({ behavior: 'ignoreErrors' });
      await page.reload();
      await button(page, 'Finish the move').click();
      await expect(dialog(page)).toContainText('is unstaked from Ravi Menokar, and not yet staked');
      await expect.poll(async () => (await sent())[0]).toBe('unstake ravim');
      await button(dialog(page), 'Stake').click();
      await expect(dialog(page)).toBeHidden();
      await expect(button(page, 'Finish the move')).toBeHidden();
      await expect
        .poll(sent)
        .toEqual(['stake quill', 'unstake ravim', 'stake quill', 'unstake ravim']);
    },
  );
});

test(
  'a refused post is mended and sent again, and then edited offline',
  SLOW,
  async ({ page, context }) => {
    await openContest(page);
    await signIn(page);
    const { username } = await currentUser(page);
    await tab(page, 'Feed').click();
    await button(page, "What's on your mind?").click();
    await page.getByLabel('Title').fill('Frist');
    // As if its topic had been removed while it waited.
    await page.route(
      '**/api/posts',
      (route) => route.continue({ postData: { ...route.request().postDataJSON(), topic: 'Gone' } }),
      { times: 1 },
    );
    await button(dialog(page), 'Post').click();
    await expect(toasts(page)).toContainText('Your post was not published.');
    await button(page, /^Sync/).click();
    await button(dialog(page), 'Edit').click();
    await expect(page.getByLabel('Title')).toHaveValue('Frist');
    await page.getByLabel('Title').fill('First words');
    await button(page, 'Send again').click();
    await expect
      .poll(() => postsOnServer(context, username))
      .toMatchObject([{ title: 'First words', edited_at: null }]);

    const own = posts(page).filter({ hasText: `@${username}` });
    await button(own, 'Edit post').click();
    await page.getByLabel('Text', { exact: true }).fill('On second thoughts');
    await context.setOffline(true);
    await button(page, 'Save').click();
    await expect(own).toContainText(/edited.*On second thoughts.*Waiting to sync/);
    await context.setOffline(false);
    await expect(own).not.toContainText('Waiting to sync');
    expect(await postsOnServer(context, username)).toMatchObject([
      { content: 'On second thoughts' },
    ]);
  },
);
