import sharp from 'sharp';
import {
  button,
  composer,
  currentUser,
  dialog,
  openContest,
  posts,
  postsOnServer,
  signIn,
  tab,
  toasts,
  writePost,
} from './support/screen.ts';
import { expect, test } from './support/test.ts';

test('a post is drafted, published, discussed and deleted', { tag: '@slow' }, async ({
  page,
  context,
}) => {
  const text = '<img src=x onerror=alert(1)> javascript:alert(2) (https://example.org/a_(b)).';
  // A phone's photo: stored on its side, with a note to turn it. The server would refuse its size.
  const photo = await sharp({
    create: { width: 12_000, height: 9000, channels: 3, background: 'teal' },
  })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openContest(page);
  await tab(page, 'Feed').click();
  await button(page, "What's on your mind?").click();
  await button(page, /Use a practice wallet/).click();

  await page.getByLabel('Title').fill('é'.repeat(201));
  await expect(dialog(page)).toContainText('A title can have at most 200 characters. Remove 1.');
  await expect(button(page, 'Post')).toBeDisabled();
  await page.getByLabel('Title').fill('Première');
  await composer(page).fill(text);
  await page.locator('input[type=file]').setInputFiles([
    { name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('<svg/>') },
    { name: 'photo.txt', mimeType: 'text/plain', buffer: photo },
  ]);
  await expect(dialog(page)).toContainText(
    'notes.png is not a JPEG, PNG, WebP, GIF or AVIF image.',
  );
  await button(page, 'Launches').click();
  await button(page, 'Mention a project').click();
  await page.getByLabel('Find a project').fill('ember');
  await button(page, /^Emberline/).click();
  await expect(button(page, 'Remove Emberline')).toBeVisible();

  await page.reload();
  await button(page, 'Draft Première').click();
  await expect(composer(page)).toHaveValue(text);
  await button(page, 'Post').click();
  const { username } = await currentUser(page);
  await expect
    .poll(() => postsOnServer(context, username))
    .toMatchObject([
      {
        content: text,
        images: [{ width: 1500, height: 2000 }],
        topic: { name: 'Launches' },
        related_entity: { project_title: 'Emberline' },
      },
    ]);

  const card = posts(page).filter({ hasText: 'Première' });
  await expect(card).toContainText(text);
  await expect(card.locator('a[target=_blank]')).toHaveText([
    'https://example.org/a_(b)',
    'example.org/a_(b)',
  ]);
  await button(card, 'Copy URL').click();
  await expect(toasts(page)).toContainText('URL copied');
  const url = await page.evaluate(() => navigator.clipboard.readText());
  expect(url).toContain(`/u/${username}/posts/premiere-`);
  await card.getByRole('link', { name: 'Première' }).click();
  await expect(page).toHaveURL(`${url}?from=latest&contest_name=demo`);

  const comments = page.getByRole('list', { name: 'Comments' }).getByRole('listitem');
  for (const words of ['First', 'Second']) {
    await page.getByLabel('Your comment').fill(words);
    await page.keyboard.press('Control+Enter');
    await expect(page.getByLabel('Your comment')).toBeEmpty();
  }
  await button(comments.filter({ hasText: 'First' }), 'Delete comment').click();
  await button(page, 'Delete').click();
  await expect(comments).toHaveText([/Second/]);
  await expect(button(page, 'Sync: Synced')).toBeVisible();
  expect(await postsOnServer(context, username)).toMatchObject([{ comment_cnt: 1 }]);

  await card.getByRole('link', { name: /^Emberline/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Emberline');
  await page.goto(`/u/${username}/buildstake_posts`);
  await button(card, 'Delete post').click();
  await button(page, 'Delete').click();
  await expect(page.getByText('No data found')).toBeVisible();
  await expect.poll(() => postsOnServer(context, username)).toEqual([]);
  await page.goto(url);
  await expect(page.getByText('This post has been deleted.')).toBeVisible();
});

test('a refused like rolls back, is told once, and can be retried', { tag: '@slow' }, async ({
  page,
  context,
}) => {
  await openContest(page);
  await signIn(page);
  await writePost(page, 'Worth a like');
  await expect(button(page, 'Sync: Synced')).toBeVisible();
  const like = button(posts(page).filter({ hasText: 'Worth a like' }), /^Like/);

  await context.route('**/like', (route) =>
    route.fulfill({ status: 403, json: { detail: ['No'] } }),
  );
  await like.click();
  await expect(toasts(page)).toContainText('Operation failed. Please try again.');
  await expect(like).toHaveAccessibleName('Like, 0 likes');

  await context.unrouteAll();
  await page.reload();
  await button(page, 'Sync: 1 change refused').click();
  await expect(toasts(page)).not.toContainText('Operation failed');
  await button(dialog(page), 'Retry').click();
  const { username } = await currentUser(page);
  await expect.poll(() => postsOnServer(context, username)).toMatchObject([{ like_cnt: 1 }]);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 800 } });

  test('the image viewer zooms from 1 to 6 and turns, by key and by touch', async ({ page }) => {
    await page.goto('/#feed');
    const opener = button(page, /^View image 1/).first();
    await opener.click();
    const picture = dialog(page).getByRole('img');
    await expect(picture).toBeVisible();
    const press = async (keys: string) => {
      for (const key of keys) await page.keyboard.press(key);
    };

    await press('+++++++rr');
    await expect(picture).toHaveCSS('scale', '6');
    await expect(picture).toHaveCSS('rotate', '180deg');
    await press('-------R');
    await expect(picture).toHaveCSS('scale', '1');
    await expect(picture).toHaveCSS('rotate', '90deg');

    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...xs: number[]) =>
      devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: xs.map((x, id) => ({ x, y: 400, id })),
      });
    await touch('touchStart', 150, 200);
    await touch('touchMove', 150, 300);
    await touch('touchEnd');
    await expect(picture).toHaveCSS('scale', '3');
    await page.keyboard.press('Escape');
    await expect(opener).toBeFocused();
  });
});
