import { randomUUID } from 'node:crypto';
import { chromium, type Page } from '@playwright/test';
import { findChromium } from '#scripts/setup/chromium.js';
import { EMPTY_DRAFT } from '#src/store/log/drafts.ts';
import { SYNC_TAG_PREFIX } from '#src/store/outbox/background-sync.ts';
import { type Change, targetOf } from '#src/store/outbox/changes.ts';
import { newFolder, removeFolder, startDemo } from '../../../e2e/support/demo.ts';
import {
  currentUser,
  openContest,
  signIn,
  tab,
  untilWorkerControls,
} from '../../../e2e/support/screen.ts';
import config from '../../../playwright.config.ts';
import { type Figure, ms, times } from '../figure.ts';
import { mb, repeat, type Stops, seconds, until } from './watch.ts';

const [FEW, MANY] = [200, 2000];

/** Posts, each with a like and three comments. */
function changes(count: number): Change[] {
  const postIds = repeat(count / 5, () => randomUUID());
  return repeat(count, (at): Change => {
    const [postId, madeAt] = [postIds[Math.floor(at / 5)], Date.now()];
    const content = `Written offline, ${at}`;
    if (at % 5 === 1) return { kind: 'like', postId, value: true, stamp: madeAt, label: 'Hello' };
    if (at % 5 > 1) return { kind: 'comment', postId, commentId: randomUUID(), content, madeAt };
    return { kind: 'post', postId, draft: { ...EMPTY_DRAFT, content }, madeAt };
  });
}

/** Adds to a user's outbox as `enqueue` would, and resolves to its length. */
function addToOutbox(page: Page, userId: string, added: Change[] = []) {
  const made = added.map((change) => ({ change, target: targetOf(change), at: Date.now() }));
  return page.evaluate(
    async ([name, intents]) => {
      const opening = indexedDB.open(name);
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const writing = opening.result.transaction(['events', 'outbox'], 'readwrite');
      const outbox = writing.objectStore('outbox');
      const fresh = { undoes: false, maybeApplied: false, serverErrors: 0, refusal: null };
      const before = outbox.count();
      for (const intent of intents) {
        const event = writing.objectStore('events').add({ ...intent, type: 'intent.made', v: 1 });
        event.addEventListener('success', () =>
          outbox.put({ ...intent, ...fresh, status: 'waiting', seq: event.result }),
        );
      }
      await new Promise((resolve) => writing.addEventListener('complete', resolve));
      opening.result.close();
      return before.result + intents.length;
    },
    [`buildstake-${userId}`, made] as const,
  );
}

async function sendFromPage(page: Page, queue: Change[]) {
  const { id } = await currentUser(page);
  await page.route('**/api/**', (route) => route.abort());
  await addToOutbox(page, id, queue);
  await page.reload();
  await tab(page, 'Feed').click();
  await page
    .getByText(/changes waiting/)
    .first()
    .waitFor({ state: 'attached' });
  const devtools = await page.context().newCDPSession(page);
  await page.unrouteAll();

  const start = performance.now();
  const first = page.waitForRequest(
    (sent) => sent.method() === 'POST' && sent.url().includes('/posts'),
  );
  const started = first.then(() => performance.now() - start);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  const labels = new Set<string>();
  let heap = 0;
  await until(async () => {
    heap = Math.max(heap, (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6);
    labels.add(
      await page.evaluate(() => document.querySelector('[aria-label^="Sync:"]').ariaLabel),
    );
    return labels.has('Sync: Synced');
  });
  const counts = [...labels].filter((label) => label.includes('waiting')).length;
  return { took: performance.now() - start, first: await started, heap, counts };
}

async function sendFromWorker(page: Page, queue: Change[]) {
  const { id } = await currentUser(page);
  await untilWorkerControls(page);
  await page.goto('/healthz');
  await addToOutbox(page, id, queue);
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise<string>((resolve) =>
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId);
    }),
  );
  await devtools.send('ServiceWorker.enable');
  const start = performance.now();
  await devtools.send('ServiceWorker.dispatchSyncEvent', {
    origin: new URL(page.url()).origin,
    registrationId: await registered,
    tag: SYNC_TAG_PREFIX,
    lastChance: false,
  });
  await until(async () => (await addToOutbox(page, id)) === 0);
  return performance.now() - start;
}

/** Changes that waited offline go to the demo, which has no rate limits. */
export async function measureQueue(stops: Stops): Promise<Figure[]> {
  const folder = await newFolder();
  stops.push(() => removeFolder(folder));
  const demo = await startDemo({ dataFolder: folder });
  stops.push(demo.stop);

  const browser = await chromium.launch({
    ...config.use.launchOptions,
    executablePath: findChromium(),
  });
  stops.push(() => browser.close());
  async function onNewDevice<Result>(
    serviceWorkers: 'allow' | 'block',
    work: (page: Page) => Promise<Result>,
  ) {
    const page = await browser.newPage({ baseURL: demo.url, serviceWorkers });
    await openContest(page);
    await signIn(page);
    return work(page).finally(() => page.close());
  }
  const few = await onNewDevice('block', (page) => sendFromPage(page, changes(FEW)));
  const many = await onNewDevice('block', (page) => sendFromPage(page, changes(MANY)));
  const worker = await onNewDevice('allow', (page) => sendFromWorker(page, changes(FEW)));

  const each = many.took / MANY / (few.took / FEW);
  return [
    {
      name: '2,000 waiting changes: time',
      value: `${seconds(many.took)}, ${times(each)} for each; the first after ${ms(many.first)}; ${many.counts} counts shown`,
      baseline: `200: ${seconds(few.took)}; from the worker: ${seconds(worker)}`,
      target: '≤ 1.5× for each',
      holds: each <= 1.5 && many.counts >= 5,
    },
    {
      name: '2,000 waiting changes: largest heap',
      value: mb(many.heap),
      baseline: `200: ${mb(few.heap)}`,
      target: '< 100 MB',
      holds: many.heap < 100,
    },
  ];
}
