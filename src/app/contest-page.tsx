import { lazy, type ReactNode, Suspense, useMemo } from 'react';
import { t } from '#domain/language/t.ts';
import { BrandLinks } from '#src/features/brand/brand-links.tsx';
import { HeroImage } from '#src/features/brand/hero-image.tsx';
import { BuildersTab } from '#src/features/builders/builders-tab.tsx';
import { ChatLink } from '#src/features/hero/chat-link.tsx';
import { Hero } from '#src/features/hero/hero.tsx';
import { HeroFold } from '#src/features/hero/hero-fold.tsx';
import { TabBar } from '#src/features/tabs/tab-bar.tsx';
import { useTabs } from '#src/features/tabs/use-tabs.ts';
import { useContest, usePageTexts } from '#src/queries/contest.ts';
import { SkeletonRows } from '#src/ui/states.tsx';
import { useTitle } from '#src/ui/use-title.ts';
import { SidebarContent } from './sidebar.tsx';

const ProjectsTab = lazy(() => import('#src/features/projects/projects-tab.tsx'));
const ProgramsTab = lazy(() => import('#src/features/programs/programs-tab.tsx'));
const FeedTab = lazy(() => import('#src/features/feed/feed-tab.tsx'));
const MilestonesTab = lazy(() => import('#src/features/milestones/milestones-tab.tsx'));
const MyStaking = lazy(() => import('#src/features/my-staking/my-staking.tsx'));

// Nothing of the server's HTML may be in a `Suspense`. React hydrates that later, when the session
// may have opened, and would then compare a visitor's HTML with a user's screen.
const sidebar = { label: t('Dashboard and trending'), content: <SidebarContent /> };
// One element for good, so that a change of hash or session does not render it again.
const buildersTab = <BuildersTab sidebar={sidebar} />;

export function ContestPage(): ReactNode {
  const texts = usePageTexts();
  const tabs = useTabs();
  const { active } = tabs;
  useTitle(texts.title);
  const contest = useContest();
  const hero = useMemo(() => <Hero contest={contest} texts={texts} />, [contest, texts]);
  return (
    <>
      <HeroFold isFirstTab={active === 'builders'}>
        <HeroImage />
        {hero}
        <BrandLinks />
      </HeroFold>
      {/* It floats. After a list with no end, Tab would never reach it. */}
      {texts.chat_url && <ChatLink href={texts.chat_url} />}
      <TabBar {...tabs} />
      <div
        id="tab-panel"
        role="tabpanel"
        aria-labelledby={`tab-${active}`}
        className={`page-width min-h-[calc(100dvh-7rem)] pb-32 sm:pt-5 sm:pb-20 ${texts.chat_url ? 'sm:max-xl:pe-20' : ''}`}
      >
        {active === 'builders' ? (
          buildersTab
        ) : (
          <Suspense fallback={<SkeletonRows count={4} />}>
            {active === 'projects' && <ProjectsTab sidebar={sidebar} />}
            {active === 'programs' && <ProgramsTab sidebar={sidebar} />}
            {active === 'feed' && <FeedTab sidebar={sidebar} />}
            {active === 'milestones' && <MilestonesTab />}
            {active === 'my_staking' && <MyStaking section="dashboard" />}
          </Suspense>
        )}
      </div>
    </>
  );
}
