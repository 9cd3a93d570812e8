import { useEffect } from 'react';
import { navigate, useLocationProperty } from 'wouter/use-browser-location';
import { useContest } from '#src/queries/contest.ts';
import { useSession } from '#src/queries/session.tsx';
import { outdated$, type TabName, tabSwitch$ } from '#src/signals.ts';

const FIRST_TAB = 'builders';
const SCROLL_BACK_BEYOND = 500;

export interface Tabs {
  visible: TabName[];
  active: TabName;
  select(tab: TabName): void;
}

function select(tab: TabName): void {
  // An installed app has no reload button, so the open tab is one.
  if (location.hash === `#${tab}`) outdated$.next();
  else navigate(`#${tab}`);
  if (window.scrollY <= SCROLL_BACK_BEYOND) return;
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  window.scrollTo({ top: 0, behavior: still ? 'instant' : 'smooth' });
}

/** The active tab lives in the hash. A missing, unknown or hidden one becomes the first. */
export function useTabs(): Tabs {
  const session = useSession();
  const { is_feed_enabled, contest_program_enabled } = useContest();
  const hash = useLocationProperty(
    () => location.hash.slice(1),
    () => FIRST_TAB,
  );
  const visible: TabName[] = [FIRST_TAB, 'projects'];
  if (is_feed_enabled) visible.push('feed');
  visible.push('milestones');
  if (contest_program_enabled) visible.push('programs');
  if (session?.user) visible.push('my_staking');
  const active = visible.find((tab) => tab === hash) ?? FIRST_TAB;

  // Until the session is known, a hidden tab may yet turn out to be visible.
  const misplaced = !!session && hash !== active;
  useEffect(() => {
    if (misplaced && location.pathname === '/') navigate(`#${FIRST_TAB}`, { replace: true });
  }, [misplaced]);

  useEffect(() => {
    const switches = tabSwitch$.subscribe(select);
    return () => switches.unsubscribe();
  }, []);

  return { visible, active, select };
}
