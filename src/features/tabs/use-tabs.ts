import { use, useCallback, useEffect, useRef } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { useContest } from '#src/queries/contest.ts';
import { RecallContext } from '#src/queries/recall.ts';
import { useSession } from '#src/queries/session.tsx';
import { outdated$, type TabName, tabSwitch$ } from '#src/signals.ts';
import { pushAddress, replaceAddress, setQuery } from '#src/ui/navigation.ts';

const FIRST_TAB = 'builders';
const SCROLL_BACK_BEYOND = 500;

export interface Tabs {
  visible: TabName[];
  active: TabName;
  select(tab: TabName): void;
}

/** `recalled` keeps each tab's search, sort and filter while another tab is open. */
function open(tab: TabName, recalled: Map<string, unknown>): void {
  recalled.set(`query${location.hash}`, location.search);
  // Like an app's, the open tab refreshes when it is tapped.
  if (location.hash === `#${tab}`) outdated$.next();
  else pushAddress(`/${recalled.get(`query#${tab}`) ?? ''}#${tab}`);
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
    if (misplaced && location.pathname === '/') replaceAddress(`#${FIRST_TAB}`);
  }, [misplaced]);

  // A visitor's filters carry into a sign-in; an account's end with it.
  const userId = session?.user?.id;
  const owner = useRef(userId);
  useEffect(() => {
    if (owner.current && owner.current !== userId)
      setQuery({ q: '', sort: '', staked: '', track: '', feed: '' });
    owner.current = userId;
  }, [userId]);

  const recalled = use(RecallContext);
  const select = useCallback((tab: TabName) => open(tab, recalled), [recalled]);
  useEffect(() => {
    const switches = tabSwitch$.subscribe(select);
    return () => switches.unsubscribe();
  }, [select]);

  return { visible, active, select };
}
