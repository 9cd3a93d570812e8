import isEqual from 'fast-deep-equal';
import {
  lazy,
  memo,
  type ReactNode,
  Suspense,
  startTransition,
  use,
  useEffect,
  useState,
} from 'react';
import { filter, fromEvent, merge } from 'rxjs';
import type { Contest } from '#domain/api/types.ts';
import { PRODUCT_NAME } from '#domain/contest/brand.ts';
import { setOwnNames } from '#domain/language/named.ts';
import { DialogHost } from '#src/actions/basic/dialogs.tsx';
import { useJourneyLinks } from '#src/actions/contest/journey/use-journey.ts';
import { useTransactionWatcher } from '#src/actions/contest/transaction/use-transaction-watcher.ts';
import { useLanguage } from '#src/actions/session/language/use-language.ts';
import { useRefusalToasts } from '#src/actions/session/outbox/use-refusal-toasts.ts';
import { ProofHost } from '#src/actions/session/proof/proof-host.tsx';
import { useOwnersPushesOnly } from '#src/actions/session/push/device.ts';
import { BrandHead } from '#src/features/brand/brand-head.tsx';
import { DemoButton } from '#src/features/demo/demo-button.tsx';
import { Notices } from '#src/features/notices/notices.tsx';
import { OfflineStrip, SyncStatus } from '#src/features/offline/sync-status.tsx';
import { TopBar } from '#src/features/top-bar/top-bar.tsx';
import { ChainProvider } from '#src/queries/chain.tsx';
import { ContestContext, ownTexts } from '#src/queries/contest.ts';
import { PoolNewsProvider } from '#src/queries/pool-news.tsx';
import { SeedContext } from '#src/queries/seed.ts';
import { useSession } from '#src/queries/session.tsx';
import { useErasures } from '#src/queries/use-erasures.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { useUpkeep } from '#src/queries/use-upkeep.ts';
import { market$ } from '#src/signals.ts';
import { contestResource } from '#src/store/cache/resources.ts';
import { AfterPaint } from '#src/ui/after-paint.tsx';
import { Boundary } from '#src/ui/boundary.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { toast$ } from '#src/ui/toast.ts';
import { useKept } from '#src/ui/use-kept.ts';
import { AppName } from '#src/ui/use-title.ts';
import { releasePress } from './early-press.ts';
import { usePicture } from './picture.ts';
import { Routes } from './routes.tsx';

const AnnouncementBanner = lazy(() => import('#src/features/notices/announcement-banner.tsx'));
const PullToRefresh = lazy(() => import('#src/features/offline/pull-to-refresh.tsx'));
const Toaster = lazy(() => import('#src/ui/toaster.tsx'));

/** What surrounds every page. Nothing can be drawn before the contest is known. */
export function Shell(): ReactNode {
  useUpkeep();
  const seed = use(SeedContext);
  const { value, error, retry } = useResource(contestResource, market$);
  const contest = useKept(useKept(value) ?? seed?.contest, isEqual);
  if (!contest) {
    return (
      <main className="page-width pt-24">
        <Unloaded error={error} retry={retry} />
      </main>
    );
  }
  setOwnNames(ownTexts(contest).names);
  return (
    <AppName value={contest.brand?.name ?? PRODUCT_NAME}>
      <BrandHead brand={contest.brand} />
      <Frame contest={contest} />
    </AppName>
  );
}

const Frame = memo(({ contest }: { contest: Contest }): ReactNode => {
  return (
    <ContestContext value={contest}>
      <ChainProvider>
        <PoolNewsProvider>
          <DialogHost>
            <TopBar>
              {contest.is_demo && <DemoButton />}
              <SyncStatus />
            </TopBar>
            <OfflineStrip />
            <AfterPaint>
              <Notices />
              {contest.banner_post_id && (
                <Boundary>
                  <Suspense>
                    <AnnouncementBanner id={contest.banner_post_id} />
                  </Suspense>
                </Boundary>
              )}
            </AfterPaint>
            <main tabIndex={-1} className="outline-none">
              <Routes />
            </main>
            <AfterPaint>
              <Announcer />
              <ProofHost />
            </AfterPaint>
          </DialogHost>
        </PoolNewsProvider>
      </ChainProvider>
    </ContestContext>
  );
});

/** Follows links into the journey, and tells how changes and transactions ended, whichever page is open. */
function Announcer(): ReactNode {
  useRefusalToasts();
  useTransactionWatcher();
  useJourneyLinks();
  useErasures();
  useOwnersPushesOnly();
  usePicture();
  useLanguage();
  const session = useSession();
  const isLive = !!session;
  useEffect(() => {
    if (isLive) queueMicrotask(releasePress);
  }, [isLive]);
  // A visitor who only reads never needs it.
  const [isToasterWanted, setToasterWanted] = useState(false);
  useEffect(() => {
    const needs = merge(toast$, fromEvent(window, 'pointerdown'), fromEvent(window, 'keydown'))
      .pipe(filter((need) => !!need || !!session?.user))
      .subscribe(() => startTransition(() => setToasterWanted(true)));
    return () => needs.unsubscribe();
  }, [session]);
  if (!session) return null;
  return (
    <Boundary>
      <Suspense>{isToasterWanted && <Toaster />}</Suspense>
      <Suspense>{matchMedia('(display-mode: standalone)').matches && <PullToRefresh />}</Suspense>
    </Boundary>
  );
}
