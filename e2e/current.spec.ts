import { formatApr } from '#domain/text/display.ts';
import { DAY, WEEK } from '#domain/time.ts';
import { SERVER_TIME_HEADER } from '#domain/web/headers.ts';
import { ok } from '#tests/server/support/projects.ts';
import { signInAsSample } from '#tests/server/support/users.ts';
import { get, link, notices, post } from './support/builder.ts';
import {
  builderRows,
  button,
  currentUser,
  dialog,
  figure,
  firstBuilders,
  openContest,
  signIn,
} from './support/screen.ts';
import { expect, test } from './support/test.ts';

test.use({ ownDemo: true });

test('an open tab follows weights, bans and the end', { tag: '@slow' }, async ({ page, demo }) => {
  const advance = (ms: number) =>
    post(page, '/api/demo/advance', { seconds: Math.ceil(ms / 1000) });
  await openContest(page);
  await signIn(page, /Sample scout/);
  const [backed] = (await get(page, '/api/staking/devs')).data;
  const listed = await firstBuilders(page);
  const builders = listed.map(({ user_staking }) => user_staking.address);
  const pools = async () => {
    const { data } = await get(page, `/api/staking/pools?builders=${builders}`);
    return builders.map((address) => data.find((pool) => pool.address === address));
  };
  const organiser = await signInAsSample(demo.url, 'organiser');
  const ban = (id: string, banned: boolean) =>
    ok(organiser.post(`/api/admin/people/${id}/ban`, { banned }));

  await test.step('new weights reach the rows', async () => {
    await advance(WEEK);
    await expect(async () => {
      const now = await pools();
      expect(now.map(({ weight }) => weight)).not.toEqual(
        listed.map(({ user_staking }) => user_staking.weight),
      );
      for (const [at, { username }] of listed.slice(0, 5).entries()) {
        const row = builderRows(page).filter({
          has: page.getByText(`@${username}`, { exact: true }),
        });
        expect(await figure(row, 'Est. APR').textContent()).toBe(formatApr(now[at].apr));
      }
    }).toPass({ timeout: 45_000 });
  });

  await test.step('and an open dialog', async () => {
    const builder = listed.find(({ user_id }) => user_id !== backed.user_id);
    await button(page, `Stake on ${builder.nickname}`).click();
    await ban(builder.user_id, true);
    await expect(figure(dialog(page), 'Est. APR now')).toHaveText('0.00%');
    await expect(button(dialog(page), 'Stake').last()).toBeDisabled();
    await ban(builder.user_id, false);
    await expect(figure(dialog(page), 'Est. APR now')).toHaveText(/^[1-9]/);
    await page.keyboard.press('Escape');
  });

  await test.step('a ban and its lifting reach the person', async () => {
    const { id } = await currentUser(page);
    await ban(id, true);
    await expect(notices(page)).toContainText('has banned this account');
    await ban(id, false);
    await expect(notices(page)).not.toContainText('has banned this account');
  });

  await test.step('the backer of a banned builder is told to unstake', async () => {
    await ban(backed.user_id, true);
    await expect(notices(page)).toContainText('is in a closed pool, and earns nothing. Unstake');
    await link(page, 'See my stakes').click();
    const row = page.getByRole('listitem').filter({ hasText: backed.user_card.nickname });
    await expect(row).toContainText('Your stake earns nothing.');
    await expect(button(row, /^Stake on/)).toBeDisabled();
  });

  await test.step('the last days promise no full week', async () => {
    const reply = await page.request.get('/api/contests/current');
    await button(page, /^Unstake from/)
      .last()
      .click();
    await expect(figure(dialog(page), 'Est. rewards a week')).toBeVisible();
    const now = Number(reply.headers()[SERVER_TIME_HEADER.toLowerCase()]);
    await advance(Date.parse((await reply.json()).ended_at) - now - DAY);
    await expect(figure(dialog(page), 'Est. rewards until the end')).toBeVisible();
  });
});
