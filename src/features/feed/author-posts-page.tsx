import { UserRoundX } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { profilePath } from '#domain/web/page-paths.ts';
import { FollowButton } from '#src/actions/session/follow/follow-button.tsx';
import { hasStatus } from '#src/api/errors.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { profileResource } from '#src/store/cache/resources.ts';
import { BackLink } from '#src/ui/back-link.tsx';
import { Person } from '#src/ui/person.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { useKept } from '#src/ui/use-kept.ts';
import { useTitle } from '#src/ui/use-title.ts';
import { PostList } from './post-list.tsx';

export default function AuthorPostsPage({ username }: { username: string }): ReactNode {
  const { value, error } = useResource(profileResource(username));
  const kept = useKept(value);
  const profile = error ? value : kept;
  const title = t('Posts by @{username}', { username: profile?.username ?? username });
  useTitle(title);
  return (
    <div className="narrow-page">
      <BackLink href="/#feed">{t('Feed')}</BackLink>
      <h1 className="wrap-anywhere text-stat">{title}</h1>
      <div className="flex h-10 items-center justify-between gap-3">
        {profile && (
          <>
            <Person person={profile} href={profilePath(profile.username)} size={40} />
            <FollowButton card={profile} />
          </>
        )}
      </div>
      {hasStatus(error, 400, 404) ? (
        <EmptyState icon={UserRoundX} title={t('No such person')} />
      ) : (
        <PostList feed={{ name: 'author', username }} />
      )}
    </div>
  );
}
