import { useEffect } from 'react';
import { fromEvent, merge, timer } from 'rxjs';
import { currentCatalogue } from '#domain/language/t.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import { useContest } from '#src/queries/contest.ts';
import { useSession } from '#src/queries/session.tsx';
import { visibility$ } from '#src/queries/wake.ts';

// A start from the worker's shell has nothing to paint until the script has run and read the store.
// So, as a phone does for its apps, the page keeps a picture of its first screen: plain HTML, which
// `index.html` shows until the first render replaces it.

const KEY = 'picture';
const PAUSE = 1000;

function keep(stamp: string): void {
  const root = document.getElementById('root');
  const list = root?.querySelector('[data-view] > ul');
  const isFirstScreen =
    location.pathname + location.search === '/' && scrollY === 0 && !history.state?.isDialog;
  if (!root || !list || !isFirstScreen || root.querySelector('[role=menu]')) return;
  const rows = [...list.children]
    .slice(0, PAGE_SIZE)
    .filter((row) => row.getBoundingClientRect().top < innerHeight);
  const copy = root.cloneNode(true) as HTMLElement;
  copy
    .querySelector('[data-view] > ul')
    ?.replaceChildren(...rows.map((row) => row.cloneNode(true)));
  // What was said once is not to be said again.
  for (const said of copy.querySelectorAll('[aria-live], [data-notices]')) said.remove();
  localStorage.setItem(KEY, stamp + copy.innerHTML);
}

/** The picture goes at once when the viewer changes, or anything is deleted or hidden. */
export function usePicture(): void {
  const viewer = useSession()?.store.viewer;
  const { erasure_version, moderation_version } = useContest();
  useEffect(() => {
    const { script } = document.documentElement.dataset;
    if (!viewer || !script) return;
    const stamp = `<!--${script} ${currentCatalogue().language} ${viewer} ${erasure_version} ${moderation_version}-->`;
    const orWithout = (work: () => void) => (): void => {
      try {
        work();
      } catch {
        // Storage is refused or full, so the next start is blank for a moment.
      }
    };
    orWithout(() => localStorage.getItem(KEY)?.startsWith(stamp) || localStorage.removeItem(KEY))();
    const moments = merge(timer(PAUSE), visibility$, fromEvent(window, 'pagehide')).subscribe(
      orWithout(() => keep(stamp)),
    );
    return () => moments.unsubscribe();
  }, [viewer, erasure_version, moderation_version]);
}
