import { type ReactNode, use, useDeferredValue } from 'react';
import { t } from '#domain/language/t.ts';
import { JourneyButton } from '#src/actions/contest/journey/journey-button.tsx';
import { TrendingBuilders } from '#src/features/builders/trending-builders.tsx';
import { Dashboard } from '#src/features/my-staking/dashboard.tsx';
import { TrendingProjects } from '#src/features/projects/trending-projects.tsx';
import { useContest, usePageTexts } from '#src/queries/contest.ts';
import { SeedContext } from '#src/queries/seed.ts';
import { Panel } from '#src/ui/panel.tsx';

/** On a start from the cache, a folded sidebar waits until the list has been painted. */
function useIsHeldBack(): boolean {
  const isRendered = use(SeedContext)?.renderedAt !== undefined;
  return useDeferredValue(false, !isRendered && !matchMedia('(width >= 80rem)').matches);
}

export function SidebarContent(): ReactNode {
  const { join_button } = usePageTexts();
  const { has_joined_whitelist, has_left_contest, stage } = useContest();
  if (useIsHeldBack()) return null;
  return (
    <>
      {!has_joined_whitelist && !has_left_contest && (
        <Panel title={t('Building something?')} className="col-span-full">
          <p className="-mt-2 mb-3 text-muted">
            {stage === 'ended'
              ? t('The whitelist has closed.')
              : t('Join, and scouts can stake on you.')}
          </p>
          <JourneyButton to={{ name: 'join' }} variant="primary" className="w-full">
            <span className="truncate">{join_button}</span>
          </JourneyButton>
        </Panel>
      )}
      <Dashboard brief />
      <TrendingBuilders />
      <TrendingProjects />
    </>
  );
}
