import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { layoutFaults } from './layout.ts';
import { dialog } from './screen.ts';
import { test as base, expect } from './test.ts';

const DESKTOP = { width: 1440, height: 900 };
const PHONE = { width: 390, height: 844 };
const SMALL_PHONE = { width: 320, height: 640 };
const TABLET = { width: 768, height: 1024 };
const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const TOASTS = '[data-sonner-toaster]';
const MOVED = 'Moved despite reduced motion:';
const folder = process.env.SCREENSHOTS;

async function violations(page: Page, withToasts: boolean) {
  // Loading axe takes longer than running it, so a page that has it is given an empty script.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const axe = new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    // With nothing to preload, axe reads the page in one task, and the page cannot change under it.
    .options({ preload: false, resultTypes: ['violations'] })
    .withTags(WCAG_AA)
    // What lies under a dialog has a stop of its own, and axe cannot judge its contrast from here.
    .exclude('[data-aria-hidden] > *');
  const found = await (withToasts ? axe : axe.exclude(TOASTS)).analyze();
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
}

function reportMotion(label: string) {
  for (const type of ['animationstart', 'transitionrun']) {
    addEventListener(type, ({ target }) =>
      console.error(label, (target as Element).cloneNode().outerHTML),
    );
  }
}

/** Names start with a key of `PAGE_PATHS` or a dialog's file, for `tests/page/tour.test.ts`. */
function tourOf(page: Page) {
  async function photograph(name: string, width: number | string) {
    if (!folder) return;
    const fullPage = (await dialog(page).count()) === 0;
    const style = name.includes('toast') ? '' : `${TOASTS} { display: none }`;
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      const path = join(folder, `${name}.${width}.${colorScheme}.png`.replaceAll(' ', '_'));
      await page.screenshot({ path, fullPage, style });
    }
  }

  async function expectToFit(name: string, size: typeof PHONE, text = '') {
    await page.setViewportSize(size);
    expect
      .soft(await page.evaluate(layoutFaults, text), `${name}, ${size.width} px ${text}`)
      .toEqual([]);
  }

  /** Once `ready` shows, runs axe on a phone in dark, then on a desktop in light. */
  async function stop(name: string, ready: Locator) {
    await base.step(name, async () => {
      await ready.first().waitFor();
      await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
      for (const [size, text] of [[TABLET], [PHONE, '200%'], [SMALL_PHONE]] as const) {
        await expectToFit(name, size, text);
        await photograph(name, `${size.width}${text ? '-large' : ''}`);
      }
      for (const [size, colorScheme] of [
        [PHONE, 'dark'],
        [DESKTOP, 'light'],
      ] as const) {
        await page.emulateMedia({ colorScheme });
        await expectToFit(name, size);
        const found = await violations(page, name.includes('toast'));
        expect.soft(found, `${name}, ${colorScheme}`).toEqual([]);
        await photograph(name, size.width);
      }
    });
  }

  return {
    stop,
    /** A stop at the dialog, or the step of one, that has this title. */
    step: (name: string, title: string | RegExp) =>
      stop(name, page.getByRole('dialog', { name: title })),
    /** Opens a dialog, makes the `stops` in it, and expects closing it to return the focus. */
    async dialog(opener: Locator, stops: () => Promise<unknown>) {
      await opener.click();
      await stops();
      await dialog(page).getByRole('button', { name: 'Close', exact: true }).click();
      await expect(dialog(page)).toBeHidden();
      await expect.soft(opener).toBeFocused();
    },
  };
}

/** Every browser test asks for reduced motion. On the tour, any animation or transition fails. */
export const test = base.extend<{ tour: ReturnType<typeof tourOf> }>({
  ownDemo: true,
  async tour({ page, problems }, use) {
    base.setTimeout(600_000);
    await page.addInitScript(reportMotion, MOVED);
    page.on('console', (message) => {
      const text = message.text();
      if (text.startsWith(MOVED) && !problems.includes(text)) problems.push(text);
    });
    await use(tourOf(page));
  },
});
