import isEqual from 'fast-deep-equal';
import { Box, MessageCircle } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import { activityContent, activityTitle } from '#domain/feed/activity-words.ts';
import { labelOf } from '#domain/feed/label.ts';
import { t } from '#domain/language/t.ts';
import { formatCount } from '#domain/text/display.ts';
import { postPath, projectPath } from '#domain/web/page-paths.ts';
import { LikeButton } from '#src/actions/session/like/like-button.tsx';
import { HideButton } from '#src/actions/session/organise/hide-button.tsx';
import { WaitingTag } from '#src/actions/session/outbox/waiting-tag.tsx';
import { ReportButton } from '#src/actions/session/report/report-button.tsx';
import { Embeds, PostText } from '#src/actions/session/writing/post-text.tsx';
import { TopicTag } from '#src/actions/session/writing/topic.tsx';
import { useContest } from '#src/queries/contest.ts';
import { deletePost } from '#src/store/feed/feed-actions.ts';
import type { Feed } from '#src/store/feed/feed-cache.ts';
import type { ShownPost } from '#src/store/feed/feed-view.ts';
import { buttonClass } from '#src/ui/button.tsx';
import { ShareButtons } from '#src/ui/share-buttons.tsx';
import { Tag } from '#src/ui/tag.tsx';
import { Byline } from './byline.tsx';
import { DeleteButton } from './delete-button.tsx';
import { EditButton } from './edit-button.tsx';
import { PostImages } from './post-images.tsx';

/** Past this, a list shows the start of the text and leaves the rest to the post's page. */
const BRIEF = { length: 420, lines: 6 };
const CONTEST_FEEDS: Feed['name'][] = ['trending', 'latest', 'following', 'activities'];

interface Props {
  post: ShownPost;
  /** The list that it is shown in. Absent on the post's own page. */
  from?: Feed['name'];
}

export const PostCard = memo(Card, isEqual);

function Card({ post, from }: Props): ReactNode {
  const contest = useContest();
  const { topic, related_entity: project, user, comment_cnt } = post;
  const isActivity = post.type === 'GITHUB';
  const title = isActivity && post.title ? activityTitle(post.title) : post.title;
  const content = isActivity ? activityContent(post.content) : post.content;
  const path = postPath(user.username, post.slug);
  const source = new URLSearchParams(from && { from });
  if (from && CONTEST_FEEDS.includes(from)) source.set('contest_name', contest.name);
  const href = from ? `${path}?${source}` : undefined;
  const cut = href && (content.length > BRIEF.length || content.split('\n').length > BRIEF.lines);
  const Heading = href ? 'h2' : 'h1';

  return (
    <article className="card grid grid-cols-1 gap-2.5 p-4 pb-2">
      <Byline author={user} createdAt={post.created_at} editedAt={post.edited_at}>
        {post.announcement && <Tag accent>{t('Announcement')}</Tag>}
        {topic && <TopicTag topic={topic} />}
      </Byline>
      <div className="grid grid-cols-1 gap-1 empty:hidden">
        {title && (
          <Heading dir="auto" className={`wrap-anywhere ${href ? 'text-name' : 'text-heading'}`}>
            {href ? (
              <Link href={href} className="hover:underline">
                {title}
              </Link>
            ) : (
              title
            )}
          </Heading>
        )}
        {content && <PostText text={content} className={cut ? 'line-clamp-6' : ''} />}
        {cut && (
          <Link href={href} className="w-fit py-0.5 text-accent-text underline">
            {t('Open the post')}
          </Link>
        )}
      </div>
      <PostImages images={post.images} />
      <Embeds embeds={post.embeds} />
      {project && (
        <Link
          href={projectPath(project.project_name)}
          className="flex min-h-10 max-w-172 items-center gap-2 rounded-lg border bg-bg px-3 py-2 hover:border-control"
        >
          <Box className="text-accent-text" />
          <span className="truncate font-[550]">{project.project_title}</span>
          <span className="ms-auto text-caption text-muted">{t('Project')}</span>
        </Link>
      )}
      <div className="-mx-2 flex flex-wrap items-center gap-1">
        <LikeButton post={post} />
        <Link
          href={href ?? path}
          replace={!href}
          aria-label={t('{comment_cnt, plural, one {# comment} other {# comments}}', {
            comment_cnt,
          })}
          className={buttonClass({ variant: 'ghost', className: 'px-2! tabular-nums' })}
        >
          <MessageCircle />
          {formatCount(comment_cnt)}
        </Link>
        {(post.waiting || post.edit_waiting) && <WaitingTag />}
        <span className="flex-1" />
        <ReportButton kind="post" id={post.id} label={labelOf(post)} authorId={user.id} />
        {!post.waiting && <HideButton postId={post.id} />}
        {post.type === 'ORG' && <EditButton writing={post} />}
        <DeleteButton authors={[user]} noun="post" remove={(store) => deletePost(store, post)} />
        <ShareButtons path={path} title={labelOf(post)} variant="ghost" />
      </div>
    </article>
  );
}
