import { Compass } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { Link, Route, Switch } from 'wouter';
import { PAGE_PATHS } from '../../domain/page-paths.ts';
import { buttonClass } from '../ui/button.tsx';
import { EmptyState } from '../ui/states.tsx';
import { useTitle } from '../ui/use-title.ts';
import { ContestPage } from './contest-page.tsx';

const ProfilePage = lazy(() => import('../features/profile/profile-page.tsx'));
const PostPage = lazy(() => import('../features/feed/post-page.tsx'));
const AuthorPostsPage = lazy(() => import('../features/feed/author-posts-page.tsx'));
const ProjectRoute = lazy(() => import('./project-route.tsx'));
const MyStakingPage = lazy(() => import('../features/my-staking/my-staking-page.tsx'));

export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path={PAGE_PATHS.contest} component={ContestPage} />
      <Route path={PAGE_PATHS.profile}>
        {({ username }) => (
          <Suspense>
            <ProfilePage key={username} username={username} />
          </Suspense>
        )}
      </Route>
      <Route path={PAGE_PATHS.authorPosts}>
        {({ username }) => (
          <Suspense>
            <AuthorPostsPage key={username} username={username} />
          </Suspense>
        )}
      </Route>
      <Route path={PAGE_PATHS.post}>
        {({ slug }) => (
          <Suspense>
            <PostPage key={slug} slug={slug} />
          </Suspense>
        )}
      </Route>
      <Route path={PAGE_PATHS.project}>
        {({ name }) => (
          <Suspense>
            <ProjectRoute key={name} name={name} />
          </Suspense>
        )}
      </Route>
      {(['dashboard', 'positions', 'buildCenter'] as const).map((section) => (
        <Route key={section} path={PAGE_PATHS[section]}>
          <Suspense>
            <MyStakingPage section={section} />
          </Suspense>
        </Route>
      ))}
      <Route component={NotFound} />
    </Switch>
  );
}

function NotFound(): ReactNode {
  useTitle('Page not found');
  return (
    <EmptyState icon={Compass} title="Page not found" text="Nothing lives at this address.">
      <Link href={PAGE_PATHS.contest} className={buttonClass({ variant: 'primary' })}>
        Go to the contest
      </Link>
    </EmptyState>
  );
}
