import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { t } from '#domain/language/t.ts';
import { outdated$ } from '#src/signals.ts';
import { Spinner } from '#src/ui/button.tsx';

/** In pixels of the finger's travel. */
const ENOUGH = 120;
const SPIN = 900;

/** An installed app has no reload button. This asks the server for everything on screen again. */
export default function PullToRefresh(): ReactNode {
  const [pulled, setPulled] = useState(0);
  const [isRefreshing, setRefreshing] = useState(false);

  useEffect(() => {
    const stop = new AbortController();
    const options = { passive: true, signal: stop.signal };
    let start: Touch | undefined;
    let travel = 0;
    function follow(next: number): void {
      travel = next;
      setPulled(Math.min(1, next / ENOUGH));
    }
    function end({ type }: TouchEvent): void {
      if (type === 'touchend' && travel >= ENOUGH) {
        outdated$.next();
        setRefreshing(true);
        setTimeout(setRefreshing, SPIN, false);
      }
      start = undefined;
      follow(0);
    }
    function begin({ touches, target }: TouchEvent): void {
      const isOnPage =
        (target as Element).closest('#root') &&
        !(target as Element).closest('textarea, [role=menu]');
      start = scrollY <= 0 && touches.length === 1 && isOnPage ? touches[0] : undefined;
    }
    function move({ touches: [touch] }: TouchEvent): void {
      if (!start || !touch) return;
      const down = touch.clientY - start.clientY;
      follow(scrollY <= 0 && down > Math.abs(touch.clientX - start.clientX) ? down : 0);
    }
    addEventListener('touchstart', begin, options);
    addEventListener('touchmove', move, options);
    addEventListener('touchend', end, options);
    addEventListener('touchcancel', end, options);
    return () => stop.abort();
  }, []);

  const shown = isRefreshing ? 1 : pulled;
  if (shown === 0) return null;
  return (
    <div
      role="status"
      aria-label={isRefreshing ? t('Refreshing') : t('Pull to refresh')}
      style={{ top: 24 + shown * 56 }}
      className={`fixed inset-x-0 z-25 mx-auto grid size-10 place-items-center rounded-full border bg-raised shadow-lg ${shown === 1 ? 'text-accent-text' : 'text-muted'}`}
    >
      {isRefreshing ? <Spinner /> : <RefreshCw style={{ rotate: `${shown}turn` }} />}
    </div>
  );
}
