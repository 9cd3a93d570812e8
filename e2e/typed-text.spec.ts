import type { Locator, Page } from '@playwright/test';
import sharp from 'sharp';
import { postPath, profilePath, projectPath } from '#domain/web/page-paths.ts';
import cases from '#tests/cases/typed-text.json' with { type: 'json' };
import { post } from './support/builder.ts';
import {
  button,
  composer,
  currentUser,
  dialog,
  openContest,
  posts,
  signIn,
  tab,
} from './support/screen.ts';
import { expect, test } from './support/test.ts';

/** A line runs to the left if its closing punctuation is drawn left of its first letter. */
function directionsIn(paragraph: Locator): Promise<string[]> {
  return paragraph.evaluate(({ firstChild: text }) => {
    const leftOf = (at: number) => {
      const range = new Range();
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().left;
    };
    return [...text.textContent.matchAll(/.+/g)].map(({ 0: line, index }) =>
      leftOf(index + line.length - 1) < leftOf(index) ? 'rtl' : 'ltr',
    );
  });
}

/** Writes the text into a field, and resolves to the path of the page that shows it. */
async function write(page: Page, field: string, text: string): Promise<string> {
  const { username } = await currentUser(page);
  if (field === 'profile.about') {
    await page.request.patch('/api/profile/home/resume/basic-info/', { data: { about: text } });
    return profilePath(username);
  }
  if (field === 'project.introduction') {
    const project = await post(page, '/api/my-projects', { title: 'Lines', introduction: text });
    return projectPath(project.project_name);
  }
  const { id, slug } = await post(page, '/api/posts', { content: field === 'post' ? text : 'Hi' });
  if (field === 'comment') await post(page, `/api/posts/${id}/comments`, { content: text });
  return postPath(username, slug);
}

test('each line of a text takes its own direction', { tag: '@slow' }, async ({ page }) => {
  await openContest(page);
  await signIn(page);
  for (const { field, text, lines } of cases.line_directions) {
    await page.goto(await write(page, field, text));
    expect(await directionsIn(page.locator('p', { hasText: text }).first()), text).toEqual(lines);
  }
});

test('a long screenshot fills the viewer’s width, and scrolls', { tag: '@slow' }, async ({
  page,
}) => {
  const create = { width: 1170, height: 8000, channels: 3, background: 'teal' } as const;
  const buffer = await sharp({ create }).png().toBuffer();
  await openContest(page);
  await signIn(page);
  await page.setViewportSize({ width: 390, height: 800 });
  await tab(page, 'Feed').click();
  await button(page, "What's on your mind?").click();
  await composer(page).fill('\u3164');
  await expect(button(dialog(page), 'Post')).toBeDisabled();
  await composer(page).fill('The whole page');
  const file = { name: 'page.png', mimeType: 'image/png', buffer };
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(dialog(page).locator('img')).toBeVisible();
  await button(dialog(page), 'Post').click();
  const written = posts(page).filter({ hasText: 'The whole page' });
  await expect(written.locator('img[src^="/uploads/"]')).toBeVisible();
  await button(written, /^View image/).click();

  const picture = dialog(page).getByRole('img');
  const edges = () =>
    picture.evaluate((image) => {
      const [own, frame] = [image, image.parentElement].map((box) => box.getBoundingClientRect());
      const middle = (frame.top + frame.height / 2 - own.top) / own.height;
      return {
        width: own.width,
        above: frame.top - own.top,
        below: own.bottom - frame.bottom,
        middle,
      };
    });
  await expect.poll(edges).toMatchObject({ width: 390, above: 0 });
  await page.mouse.move(200, 400);
  await page.mouse.wheel(0, 500);
  await expect.poll(edges).toMatchObject({ width: 390, above: 500 });
  const middle = expect.closeTo((await edges()).middle);
  await page.keyboard.press('+');
  await expect.poll(edges).toMatchObject({ width: 780, middle });
  await page.keyboard.press('End');
  await expect.poll(edges).toMatchObject({ below: expect.closeTo(0, -0.5) });
  await page.keyboard.press('-');
  await page.keyboard.press('r');
  await expect(picture).toBeInViewport({ ratio: 0.99 });
});
