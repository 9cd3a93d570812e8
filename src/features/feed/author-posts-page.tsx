import type { ReactNode } from 'react';
import { profilePath } from '../../../domain/page-paths.ts';
import { FollowButton } from '../../actions/follow/follow-button.tsx';
import { useResource } from '../../queries/use-resource.ts';
import { profileResource } from '../../store/resources.ts';
import { BackLink } from '../../ui/back-link.tsx';
import { Person } from '../../ui/person.tsx';
import { useKept } from '../../ui/use-kept.ts';
import { useTitle } from '../../ui/use-title.ts';
import { PostList } from './post-list.tsx';

export default function AuthorPostsPage({ username }: { username: string }): ReactNode {
  const profile = useKept(useResource(profileResource(username)).value);
  const title = `Posts by @${username}`;
  useTitle(title);
  return (
    <div className="narrow-page">
      <BackLink href="/#feed">Feed</BackLink>
      <h1 className="wrap-anywhere text-stat">{title}</h1>
      <div className="flex h-10 items-center justify-between gap-3">
        {profile && (
          <>
            <Person person={profile} href={profilePath(profile.username)} size={40} />
            <FollowButton card={profile} />
          </>
        )}
      </div>
      <PostList feed={{ name: 'author', username }} />
    </div>
  );
}
