import type { ReactNode } from 'react';
import type { ReplyOf } from '#domain/api/types.ts';
import { postIdIn } from '#domain/contest/console.ts';
import { formatMoment } from '#domain/text/display.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { hideForm, REASON } from '#src/actions/basic/forms/use-form.ts';
import { commentForm } from '#src/actions/session/organise/comment-form.ts';
import { api } from '#src/queries/server.ts';
import { FlowingLines } from '#src/ui/flowing-lines.tsx';
import { Avatar } from '#src/ui/person.tsx';
import { Excerpt } from './excerpt.tsx';
import { type Entry, List } from './list.tsx';

type HiddenPost = ReplyOf<'GET /api/admin/posts'>['data'][number];

const HIDE_BY_LINK: DialogForm = {
  title: 'Hide a post',
  description:
    'It will look deleted to everyone. You can also hide a post from its card in the feed.',
  fields: [{ name: 'link', label: 'Link to the post', required: true }, REASON],
  action: 'Hide a post',
  done: 'Post hidden.',
  async send({ link = '', reason }, ...rest) {
    const id = postIdIn(link);
    if (!id) throw new Error('That is not a link to a post. Use Copy URL on its card.');
    await hideForm(id).send({ reason }, ...rest);
  },
};

function entryOf(post: HiddenPost): Entry {
  const { id, title, user } = post;
  const unhide: DialogForm = {
    title: 'Unhide this post?',
    description: 'It comes back with its likes and comments, unless its author is banned.',
    fields: [REASON],
    action: 'Unhide',
    done: 'Post unhidden.',
    send: ({ reason }) =>
      api.call('POST /api/admin/posts/{id}/hiding', {
        params: { id },
        body: { hidden: false, reason },
      }),
  };
  return {
    id,
    picture: <Avatar src={user.avatar} size={32} />,
    name: title || 'Untitled',
    detail: <Excerpt of={post} />,
    forms: [unhide],
  };
}

export function PostsSection(): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-4">
      <List
        title="Hidden posts"
        add={HIDE_BY_LINK}
        load={(query) => api.call('GET /api/admin/posts', { query })}
        entryOf={entryOf}
        empty="No post is hidden."
      />
      <List
        title="Removed comments"
        load={(query) => api.call('GET /api/admin/comments', { query })}
        entryOf={({ id, content, user, created_at }) => ({
          id,
          picture: <Avatar src={user.avatar} size={32} />,
          name: `@${user.username} · ${formatMoment(Date.parse(created_at))}`,
          detail: (
            <p className="line-clamp-3">
              <FlowingLines text={content} />
            </p>
          ),
          forms: [commentForm(id, false)],
        })}
        empty="No comment is removed."
      />
    </div>
  );
}
