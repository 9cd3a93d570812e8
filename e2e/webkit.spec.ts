import { expect as quickly } from './support/test.ts';
import { test } from './support/webkit.ts';

// Only the back-off timer notices that a cut line is mended, and it waits up to 30 s.
const expect = quickly.configure({ timeout: 60_000 });

test('in WebKit, a newcomer draws and stakes, and a like outlasts an outage and a reload', {
  tag: '@slow',
}, async ({ webkit, line, demo }) => {
  test.setTimeout(240_000);
  const shows = (text: string) =>
    expect.poll(() => webkit.run('return document.body.textContent')).toContain(text);
  const press = (text: string, within = '') =>
    webkit.press(`${within}//button[contains(., '${text}')][not(@disabled or @aria-disabled)]`);
  const DIALOG = '//*[@role="dialog"]';

  await webkit.goto(demo.url);
  await expect.poll(() => webkit.run('return location.hash')).toBe('#builders');
  await webkit.press('//button[starts-with(@aria-label, "Stake on")]');
  await press('Use a practice wallet');
  await press('Send', DIALOG);
  await shows('Available 1,000.00 BP');
  await webkit.type(`${DIALOG}//input[@inputmode="decimal"]`, '25');
  await press('Stake', `${DIALOG}//form`);
  await shows('Yours 25.00');

  await expect
    .poll(() => webkit.run('return navigator.serviceWorker.controller?.state'))
    .toBe('activated');
  await webkit.press('//*[@id="tab-feed"]');
  await webkit.find('//article');
  line.cut();
  await webkit.press('//article//button[starts-with(@aria-label, "Like,")]');
  await shows('No connection. 1 change waiting.');
  await webkit.reload();
  await webkit.find('//article//button[@aria-pressed="true"]');
  await shows('No connection. 1 change waiting.');

  const before = line.carried.length;
  line.mend();
  await shows('Back online. Everything is synced.');
  expect(line.carried.slice(before).filter((sent) => sent.endsWith('/like'))).toHaveLength(1);
});
