import { useEffect } from 'react';
import { fromEvent, merge, timer } from 'rxjs';
import { currentCatalogue } from '#domain/language/t.ts';
import { useContest } from '#src/queries/contest.ts';
import { useSession } from '#src/queries/session.tsx';
import { visibility$ } from '#src/queries/wake.ts';

// A start from the worker's shell has nothing to paint until the script has run and read the store.
// So, as a phone does for its apps, the page keeps a picture of its first screen: plain HTML, which
// `index.html` shows until the first render replaces it.

const KEY = 'picture';
const PAUSE = 1000;

function isInSight(node: Node): boolean {
  if (!(node instanceof HTMLElement)) return true;
  // What was said once is not to be said again.
  if (node.matches('[aria-live], [data-notices]')) return false;
  return (
    getComputedStyle(node).display !== 'none' && node.getBoundingClientRect().top < innerHeight
  );
}

function copyInSight(node: Node): Node {
  const copy = node.cloneNode();
  // Loading it would hold up the first paint.
  if (copy instanceof HTMLImageElement) copy.loading = 'lazy';
  for (const child of node.childNodes) if (isInSight(child)) copy.appendChild(copyInSight(child));
  return copy;
}

function keep(stamp: string): void {
  const root = document.getElementById('root');
  const list = root?.querySelector('[data-view] > ul');
  const isFirstScreen =
    location.pathname + location.search === '/' && scrollY === 0 && !history.state?.isDialog;
  if (!root || !list || !isFirstScreen || root.querySelector('[role=menu]')) return;
  localStorage.setItem(KEY, stamp + (copyInSight(root) as Element).innerHTML);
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
