import type { Page } from '@playwright/test';

/** Runs in the browser before the page does. A message sent from a frame arrives after its paint. */
export function watchPaints() {
  const afterPaint = () =>
    new Promise<number>((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });

  /** Resolves with the time of the first paint after `read` gives something new. */
  const paintOfChange = (read: () => unknown) =>
    new Promise<number>((resolve) => {
      const before = read();
      const changes = new MutationObserver(() => {
        if (read() === before) return;
        changes.disconnect();
        resolve(afterPaint());
      });
      const all = { subtree: true, childList: true, attributes: true, characterData: true };
      changes.observe(document, all);
    });

  const firstRows = paintOfChange(() => !!document.querySelector('[aria-label=Builders] > li'));
  // React leaves its own properties on what it has drawn.
  const liveRows = paintOfChange(
    () => Object.keys(document.querySelector('[aria-label=Builders] > li') ?? {}).length > 0,
  );
  Object.assign(window, { paintOfChange, firstRows, liveRows });
}

/** Milliseconds from the start of the navigation. */
export const firstRowsPainted = (page: Page): Promise<number> => page.evaluate('firstRows');

/** Milliseconds from the last `event` that `act` causes until new text in `selector` is painted. */
export async function eventToPaint(
  page: Page,
  event: string,
  selector: string,
  act: () => Promise<unknown>,
): Promise<number> {
  await page.evaluate(
    ([type, watched]) => {
      let start = Number.NaN;
      const stop = new AbortController();
      const note = ({ timeStamp }) => {
        start = timeStamp;
      };
      addEventListener(type, note, { capture: true, signal: stop.signal });
      window.timing = window
        .paintOfChange(() => document.querySelector(watched)?.textContent)
        .then((end) => end - start)
        .finally(() => stop.abort());
    },
    [event, selector],
  );
  await act();
  return page.evaluate('timing');
}
