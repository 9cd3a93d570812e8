import { lazy, type ReactNode, Suspense } from 'react';
import { useLocation } from 'wouter';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { ContestPage } from './contest-page.tsx';

const OtherPages = lazy(() => import('./other-pages.tsx'));

export function Routes(): ReactNode {
  if (useLocation()[0] === PAGE_PATHS.contest) return <ContestPage />;
  return (
    <Suspense>
      <OtherPages />
    </Suspense>
  );
}
