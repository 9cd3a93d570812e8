import { Box, Calendar, Coins, Flag, type LucideIcon, Rss, Users } from 'lucide-react';
import type { CSSProperties } from 'react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { asyncScheduler, fromEvent, startWith, throttleTime } from 'rxjs';
import { t } from '#domain/language/t.ts';
import { ContestWeek } from '#src/actions/contest/contest-week.tsx';
import { usePageTexts } from '#src/queries/contest.ts';
import type { TabName } from '#src/signals.ts';
import { remember, useRemembered } from '#src/ui/use-remembered.ts';
import type { Tabs } from './use-tabs.ts';

const TOP_BAR_HEIGHT = 64;
const SCROLL_WAIT = 16;
const MILESTONES_READ = 'has_read_staking_onboarding_instruction';

const TABS: Record<TabName, { label: string; icon: LucideIcon }> = {
  builders: { label: t('Builders'), icon: Users },
  projects: { label: t('Projects'), icon: Box },
  feed: { label: t('Feed'), icon: Rss },
  milestones: { label: t('Milestones'), icon: Flag },
  programs: { label: t('Programs'), icon: Calendar },
  my_staking: { label: t('My Staking'), icon: Coins },
};

/** About how wide a letter of a phone's tab is, in pixels, with its share of the gaps. */
const LETTER_WIDTH = 6.4;

/** Sticks under the top bar. On phones it sits at the bottom of the screen, beside the chat link. */
export function TabBar({ visible, active, select }: Tabs): ReactNode {
  const bar = useRef<HTMLDivElement>(null);
  const [stuck, setStuck] = useState(false);
  const unread = useRemembered(MILESTONES_READ, 'true') === null;

  useEffect(() => {
    const scrolls = fromEvent(window, 'scroll')
      .pipe(startWith(null), throttleTime(SCROLL_WAIT, asyncScheduler, { trailing: true }))
      .subscribe(() => {
        const top = bar.current?.getBoundingClientRect().top ?? Number.POSITIVE_INFINITY;
        setStuck(Math.round(top) <= TOP_BAR_HEIGHT);
      });
    return () => scrolls.unsubscribe();
  }, []);

  useEffect(() => {
    if (active === 'milestones') remember(MILESTONES_READ, 'true');
  }, [active]);

  const letters = visible.map((tab) => TABS[tab].label).join('').length;

  function moveByKey(event: KeyboardEvent): void {
    const at = visible.indexOf(active);
    const rightwards = document.dir === 'rtl' ? -1 : 1;
    const to = { ArrowLeft: at - rightwards, ArrowRight: at + rightwards, Home: 0, End: -1 }[
      event.key
    ];
    const tab = to === undefined || event.altKey ? undefined : visible.at(to % visible.length);
    if (!tab) return;
    event.preventDefault();
    select(tab);
    document.getElementById(`tab-${tab}`)?.focus();
  }

  return (
    <div
      ref={bar}
      className={`z-20 max-sm:fixed max-sm:inset-x-0 max-sm:bottom-0 max-sm:border-t max-sm:bg-surface max-sm:pb-[env(safe-area-inset-bottom)] sm:sticky sm:top-[64px] sm:border-b ${stuck ? 'sm:bg-bg/75 sm:backdrop-blur-md' : 'sm:bg-bg'}`}
    >
      <div
        className={`page-width flex items-center justify-between gap-x-6 max-sm:px-1 ${usePageTexts().chat_url ? 'max-sm:pe-12' : ''}`}
      >
        <div
          role="tablist"
          aria-label={t('Contest')}
          style={{ '--labels': `${Math.round(letters * LETTER_WIDTH)}px` } as CSSProperties}
          className="max-sm:@container flex max-sm:flex-1 sm:flex-wrap sm:gap-x-7"
        >
          {visible.map((tab) => {
            const { label, icon: Icon } = TABS[tab];
            return (
              <button
                key={tab}
                type="button"
                role="tab"
                id={`tab-${tab}`}
                aria-selected={tab === active}
                aria-controls="tab-panel"
                tabIndex={tab === active ? 0 : -1}
                onClick={() => select(tab)}
                onKeyDown={moveByKey}
                className="relative flex items-center text-muted -outline-offset-2 hover:text-text whitespace-nowrap max-sm:h-14 max-sm:flex-auto max-sm:flex-col max-sm:justify-center max-sm:gap-1 max-sm:tab-label max-sm:aria-selected:text-accent-text sm:-mb-px sm:h-12 sm:border-transparent sm:border-b-2 sm:font-medium sm:text-[0.875rem] sm:aria-selected:border-accent sm:aria-selected:text-text"
              >
                <Icon className="size-5 sm:hidden" />
                {label}
                {tab === 'milestones' && unread && (
                  <span
                    role="img"
                    aria-label={t('unread')}
                    className="absolute top-2 size-1.5 rounded-full bg-danger max-sm:start-[calc(50%+0.75rem)] sm:top-4 sm:-end-2.5"
                  />
                )}
              </button>
            );
          })}
        </div>
        <ContestWeek className="max-lg:hidden" />
      </div>
    </div>
  );
}
