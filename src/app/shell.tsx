import isEqual from 'fast-deep-equal';
import { lazy, memo, type ReactNode, Suspense, use } from 'react';
import type { Contest } from '../../domain/api/types.ts';
import { DialogHost } from '../actions/dialogs.tsx';
import { useJourneyLinks } from '../actions/journey/use-journey.ts';
import { useRefusalToasts } from '../actions/outbox/use-refusal-toasts.ts';
import { useTransactionWatcher } from '../actions/transaction/use-transaction-watcher.ts';
import { DemoButton } from '../features/demo/demo-button.tsx';
import { Notices } from '../features/notices/notices.tsx';
import { OfflineStrip, SyncStatus } from '../features/offline/sync-status.tsx';
import { TopBar } from '../features/top-bar/top-bar.tsx';
import { ChainProvider } from '../queries/chain.tsx';
import { ContestContext } from '../queries/contest.ts';
import { SeedContext } from '../queries/seed.ts';
import { useSession } from '../queries/session.tsx';
import { useResource } from '../queries/use-resource.ts';
import { useUpkeep } from '../queries/use-upkeep.ts';
import { useWithheld } from '../queries/use-withheld.ts';
import { market$ } from '../signals.ts';
import { contestResource } from '../store/resources.ts';
import { AfterPaint } from '../ui/after-paint.tsx';
import { Boundary } from '../ui/boundary.tsx';
import { Unloaded } from '../ui/infinite-list.tsx';
import { useKept } from '../ui/use-kept.ts';
import { Routes } from './routes.tsx';

const Toaster = lazy(() => import('../ui/toaster.tsx'));

/** What surrounds every page. Nothing can be drawn before the contest is known. */
export function Shell(): ReactNode {
  useUpkeep();
  const seed = use(SeedContext);
  const { value, error, retry } = useResource(contestResource, market$);
  const contest = useKept(useKept(value) ?? seed?.contest, isEqual);
  if (!contest) {
    return (
      <main className="page-width pt-24">
        <Unloaded failed={!!error} retry={retry} />
      </main>
    );
  }
  return <Frame contest={contest} />;
}

const Frame = memo(({ contest }: { contest: Contest }): ReactNode => {
  return (
    <ContestContext value={contest}>
      <ChainProvider>
        <DialogHost>
          <TopBar>
            {contest.is_demo && <DemoButton />}
            <SyncStatus />
          </TopBar>
          <OfflineStrip />
          <AfterPaint>
            <Notices />
          </AfterPaint>
          <main tabIndex={-1} className="outline-none">
            <Routes />
          </main>
          <AfterPaint>
            <Announcer />
          </AfterPaint>
        </DialogHost>
      </ChainProvider>
    </ContestContext>
  );
});

/** Follows links into the journey, and tells how changes and transactions ended, whichever page is open. */
function Announcer(): ReactNode {
  useRefusalToasts();
  useTransactionWatcher();
  useJourneyLinks();
  useWithheld();
  if (!useSession()) return null;
  return (
    <Boundary>
      <Suspense>
        <Toaster />
      </Suspense>
    </Boundary>
  );
}
