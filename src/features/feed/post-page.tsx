import { MessageSquareOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { labelOf } from '#domain/feed/label.ts';
import { postIdOf } from '#domain/feed/post.ts';
import { t } from '#domain/language/t.ts';
import { hasStatus } from '#src/api/errors.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { postResource } from '#src/store/feed/feed-lists.ts';
import { BackLink } from '#src/ui/back-link.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { useKept } from '#src/ui/use-kept.ts';
import { useTitle } from '#src/ui/use-title.ts';
import { Comments } from './comments.tsx';
import { PostCard } from './post-card.tsx';

export default function PostPage({ slug }: { slug: string }): ReactNode {
  const { value, error, retry } = useResource(postResource(postIdOf(slug)));
  // Kept across a sign-in, but not once the new store has been found to lack it.
  const kept = useKept(value);
  const post = error ? value : kept;
  useTitle(post ? labelOf(post) : t('Post'));

  function body(): ReactNode {
    if (post === null)
      return <EmptyState icon={MessageSquareOff} title={t('This post has been deleted.')} />;
    if (post) {
      return (
        <>
          {!post.title && (
            <h1 className="sr-only">{t('Post by {nickname}', { nickname: post.user.nickname })}</h1>
          )}
          <PostCard post={post} />
          <Comments post={post} />
        </>
      );
    }
    if (hasStatus(error, 400, 404))
      return <EmptyState icon={MessageSquareOff} title={t('No such post')} />;
    return <Unloaded error={error} retry={retry} />;
  }

  return (
    <div className="narrow-page">
      <BackLink href="/#feed">{t('Feed')}</BackLink>
      {body()}
    </div>
  );
}
