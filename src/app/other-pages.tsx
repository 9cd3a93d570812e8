import { Compass } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { Link, Redirect, Route, Switch } from 'wouter';
import { t } from '#domain/language/t.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { ShareTarget } from '#src/features/feed/share-target.tsx';
import { buttonClass } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { useTitle } from '#src/ui/use-title.ts';

const ProfilePage = lazy(() => import('#src/features/profile/profile-page.tsx'));
const CommunityPage = lazy(() => import('#src/features/community/community-page.tsx'));
const LeaderboardsPage = lazy(() => import('#src/features/leaderboards/leaderboards-page.tsx'));
const ScoutScorePage = lazy(() => import('#src/features/leaderboards/scout-score-page.tsx'));
const InfoPage = lazy(() => import('#src/features/brand/info-page.tsx'));
const WinnersPage = lazy(() => import('#src/features/winners/winners-page.tsx'));
const PostPage = lazy(() => import('#src/features/feed/post-page.tsx'));
const AuthorPostsPage = lazy(() => import('#src/features/feed/author-posts-page.tsx'));
const ProjectRoute = lazy(() => import('./project-route.tsx'));
const EditorPage = lazy(() => import('#src/features/project-editor/editor-page.tsx'));
const ConsoleRoute = lazy(() => import('./console-route.tsx'));
const AccountPage = lazy(() => import('#src/features/account/account-page.tsx'));
const InboxPage = lazy(() => import('#src/features/inbox/inbox-page.tsx'));
const JudgeLinkPage = lazy(() => import('#src/features/judging/judge-link-page.tsx'));
const JudgingPage = lazy(() => import('#src/features/judging/judging-page.tsx'));
const MyStakingPage = lazy(() => import('#src/features/my-staking/my-staking-page.tsx'));

/** Each loads on demand. */
export default function OtherPages(): ReactNode {
  return (
    <Suspense>
      <Switch>
        <Route path="/index.html">
          <Redirect to={PAGE_PATHS.contest} replace />
        </Route>
        <Route path={PAGE_PATHS.shareTarget} component={ShareTarget} />
        <Route path={PAGE_PATHS.community} component={CommunityPage} />
        <Route path={PAGE_PATHS.leaderboards} component={LeaderboardsPage} />
        <Route path={PAGE_PATHS.winners} component={WinnersPage} />
        <Route path={PAGE_PATHS.scoutScore}>
          {({ username }) => <ScoutScorePage key={username} username={username} />}
        </Route>
        <Route path={PAGE_PATHS.infoPage}>{({ page }) => <InfoPage page={page} />}</Route>
        <Route path={PAGE_PATHS.profile}>
          {({ username }) => <ProfilePage key={username} username={username} />}
        </Route>
        <Route path={PAGE_PATHS.authorPosts}>
          {({ username }) => <AuthorPostsPage key={username} username={username} />}
        </Route>
        <Route path={PAGE_PATHS.post}>{({ slug }) => <PostPage key={slug} slug={slug} />}</Route>
        <Route path={PAGE_PATHS.project}>
          {({ name }) => <ProjectRoute key={name} name={name} />}
        </Route>
        <Route path={PAGE_PATHS.addProject}>
          {({ draft }) => <EditorPage key={draft} draftId={draft} />}
        </Route>
        <Route path={PAGE_PATHS.editProject}>
          {({ name }) => <EditorPage key={name} name={name} />}
        </Route>
        {(['dashboard', 'positions', 'buildCenter'] as const).map((section) => (
          <Route key={section} path={PAGE_PATHS[section]}>
            <MyStakingPage section={section} />
          </Route>
        ))}
        <Route path={PAGE_PATHS.consolePerson}>
          {({ id }) => <ConsoleRoute section="people" personId={id} />}
        </Route>
        <Route path={`${PAGE_PATHS.consoleSection}?`}>
          {({ section }) => <ConsoleRoute section={section} />}
        </Route>
        <Route path={PAGE_PATHS.judgeLink} component={JudgeLinkPage} />
        <Route path={`${PAGE_PATHS.judgedProject}?`}>{({ id }) => <JudgingPage id={id} />}</Route>
        <Route path={PAGE_PATHS.account} component={AccountPage} />
        <Route path={PAGE_PATHS.inbox} component={InboxPage} />
        <Route component={NotFound} />
      </Switch>
    </Suspense>
  );
}

function NotFound(): ReactNode {
  useTitle(t('Page not found'));
  return (
    <EmptyState
      icon={Compass}
      title={t('Page not found')}
      text={t('Nothing lives at this address.')}
    >
      <Link href={PAGE_PATHS.contest} className={buttonClass({ variant: 'primary' })}>
        {t('Go to the contest')}
      </Link>
    </EmptyState>
  );
}
