import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Post } from '#domain/api/types.ts';
import { labelOf } from '#domain/feed/label.ts';
import { postPath } from '#domain/web/page-paths.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { hideForm } from '#src/actions/basic/forms/use-form.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { Note } from '#src/ui/states.tsx';
import { Excerpt } from './excerpt.tsx';
import { type Entry, List } from './list.tsx';

const ANNOUNCE: DialogForm = {
  title: 'Make an announcement',
  description:
    'It is posted in your name and pinned in the feed. Everyone is notified, and sees it once as a banner.',
  fields: [
    { name: 'title', label: 'Headline', hint: 'The banner shows this.', required: true },
    { name: 'content', label: 'Text', rows: 6 },
  ],
  action: 'Announce',
  done: 'Announced.',
  send: ({ title = '', content = '' }) =>
    api.call('POST /api/admin/announcements', { body: { title, content } }),
};

function pinForm(id: string, pinned: boolean): DialogForm {
  const action = pinned ? 'Pin' : 'Unpin';
  return {
    title: `${action} this announcement?`,
    description: pinned
      ? 'It shows above the feed again. Nobody is notified.'
      : 'It stays in the feed as a post, and its banner goes.',
    action,
    done: pinned ? 'Pinned.' : 'Unpinned.',
    send: () =>
      api.call('POST /api/admin/announcements/{id}/pin', { params: { id }, body: { pinned } }),
  };
}

function entryOf(post: Post): Entry {
  const { id, user, slug } = post;
  const isPinned = post.announcement === 'pinned';
  return {
    id,
    name: (
      <Link href={postPath(user.username, slug)} className="hover:underline">
        {labelOf(post)}
      </Link>
    ),
    tags: [isPinned && 'Pinned'],
    detail: <Excerpt of={post} />,
    forms: [pinForm(id, !isPinned), hideForm(id)],
  };
}

export function AnnouncementsSection(): ReactNode {
  const { is_feed_enabled } = useContest();
  return (
    <List
      title="Announcements"
      add={ANNOUNCE}
      load={(paging) =>
        api.call('GET /api/posts', { query: { ...paging, feed_type: 'ANNOUNCEMENTS' } })
      }
      entryOf={entryOf}
      empty="Nothing has been announced."
    >
      {!is_feed_enabled && (
        <div className="mb-3">
          <Note>The feed is off, so only the banner and the notification lead to these.</Note>
        </div>
      )}
    </List>
  );
}
