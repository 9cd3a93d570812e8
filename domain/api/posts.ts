import { z } from 'zod';
import {
  MAX_COMMENT_LENGTH,
  MAX_POST_IMAGES,
  MAX_POST_LENGTH,
  MAX_TITLE_LENGTH,
} from '../feed/post.ts';
import { tidyTitle } from '../text/text.ts';
import { reasoned } from './admin-moderation.ts';
import { endpoint } from './endpoint.ts';
import {
  done,
  flag,
  id,
  instant,
  intentHeaders,
  listOf,
  namedUser,
  pageOf,
  paging,
  prose,
  text,
  wholeNumber,
} from './fields.ts';
import { problem } from './problem.ts';
import { achievement } from './profiles.ts';
import { image } from './uploads.ts';

const author = namedUser.extend({ achievements: z.array(achievement) }).meta({ id: 'Author' });

const topic = z.object({ name: z.string(), icon: z.string() }).meta({ id: 'Topic' });

const likeState = z.object({
  is_liked: z.boolean(),
  like_cnt: z.int(),
  like_stamp: z.int().meta({ description: "Stamp of the viewer's last like or unlike, or 0." }),
  version: z.int().meta({ description: 'Rises when the post, its likes or its comments change.' }),
});

const editedAt = instant.nullable().meta({ description: 'When its author last edited it.' });

export const post = z
  .object({
    id,
    slug: z.string(),
    type: z.enum(['ORG', 'GITHUB', 'PROJECT']),
    announcement: z.enum(['pinned', 'unpinned']).optional(),
    title: z.string(),
    content: z.string(),
    images: z.array(image),
    embeds: z.array(z.object({ url: z.string() })),
    topic: topic.nullable(),
    related_entity: z.object({ project_name: z.string(), project_title: z.string() }).nullable(),
    user: author,
    ...likeState.shape,
    comment_cnt: z.int(),
    own_comment_ids: z
      .array(id)
      .meta({ description: "The viewer's latest 100 comments among those counted." }),
    created_at: instant,
    edited_at: editedAt,
  })
  .meta({ id: 'Post' });

export const comment = z
  .object({
    id,
    post_id: id,
    content: z.string(),
    user: author,
    version: z.int().meta({ description: 'Rises with each edit.' }),
    created_at: instant,
    edited_at: editedAt,
  })
  .meta({ id: 'Comment' });

const organisation = { org_id: wholeNumber(0, 2 ** 31 - 1).optional() };
const byId = z.object({ id });

export const getTopics = endpoint({
  method: 'GET',
  path: '/api/topics',
  summary: 'The topics that a post can have',
  access: 'public',
  reply: listOf(topic),
});

export const getPosts = endpoint({
  method: 'GET',
  path: '/api/posts',
  summary:
    'Posts, newest first: all, or only builder activities, announcements, the pinned ones, those of the people whom you follow or back, one author’s or one project’s',
  access: 'public',
  query: z.object({
    ...paging,
    ...organisation,
    feed_type: z.enum(['BUILDER_ACTIVITIES', 'FOLLOWING', 'ANNOUNCEMENTS', 'PINNED']).optional(),
    by_team: flag.optional().meta({ description: 'With `project_name`: only its team’s posts.' }),
    username: text(64).optional(),
    project_name: text(200).optional(),
  }),
  reply: pageOf(post),
});

export const getTrendingPosts = endpoint({
  method: 'GET',
  path: '/api/posts/trending',
  summary: 'Posts by likes, comments and age',
  access: 'public',
  query: z.object({ ...paging, ...organisation }),
  reply: pageOf(post).extend({ total_pages: z.int() }),
});

export const getPost = endpoint({
  method: 'GET',
  path: '/api/posts/{id}',
  summary: 'One post; 410 once it is deleted',
  access: 'public',
  params: byId,
  reply: post,
});

export const createPost = endpoint({
  method: 'POST',
  path: '/api/posts',
  summary: 'Write a post. With an `id` of your own, sending it again makes no second one.',
  access: 'user',
  headers: intentHeaders,
  body: z.object({
    id: id.optional(),
    title: prose(MAX_TITLE_LENGTH, tidyTitle).default(''),
    content: prose(MAX_POST_LENGTH).default(''),
    topic: text(64).nullish(),
    project_name: text(200).nullish(),
    images: z
      .array(id)
      .max(MAX_POST_IMAGES, problem({ code: 'too_many', max: MAX_POST_IMAGES }))
      .default([]),
  }),
  reply: post,
});

export const editPost = endpoint({
  method: 'PATCH',
  path: '/api/posts/{id}',
  summary: 'Replace the title and the text of your post. Of two edits, the later holds.',
  access: 'user',
  params: byId,
  headers: intentHeaders,
  body: z.object({ title: prose(MAX_TITLE_LENGTH, tidyTitle), content: prose(MAX_POST_LENGTH) }),
  reply: post,
});

export const deletePost = endpoint({
  method: 'DELETE',
  path: '/api/posts/{id}',
  summary: 'Delete your post. An id that has not arrived yet is barred from arriving.',
  access: 'user',
  despiteBan: true,
  params: byId,
  headers: intentHeaders,
  reply: done,
});

const likeRoute = {
  path: '/api/posts/{id}/like',
  access: 'user',
  params: byId,
  headers: intentHeaders,
  reply: likeState,
} as const;

export const like = endpoint({ ...likeRoute, method: 'POST', summary: 'Like a post' });
export const unlike = endpoint({ ...likeRoute, method: 'DELETE', summary: 'Take a like back' });

export const getComments = endpoint({
  method: 'GET',
  path: '/api/posts/{id}/comments',
  summary: 'A post’s comments, newest first',
  access: 'public',
  params: byId,
  query: z.object(paging),
  reply: pageOf(comment),
});

export const createComment = endpoint({
  method: 'POST',
  path: '/api/posts/{id}/comments',
  summary: 'Comment. With an `id` of your own, sending it again makes no second one.',
  access: 'user',
  params: byId,
  headers: intentHeaders,
  body: z.object({
    id: id.optional(),
    content: prose(MAX_COMMENT_LENGTH).min(1, problem('empty')),
  }),
  reply: comment.extend({ post }),
});

export const editComment = endpoint({
  method: 'PATCH',
  path: '/api/posts/{id}/comments/{comment_id}',
  summary: 'Replace the text of your comment. Of two edits, the later holds.',
  access: 'user',
  params: z.object({ id, comment_id: id }),
  headers: intentHeaders,
  body: z.object({ content: prose(MAX_COMMENT_LENGTH).min(1, problem('empty')) }),
  reply: comment,
});

export const deleteComment = endpoint({
  method: 'DELETE',
  path: '/api/posts/{id}/comments/{comment_id}',
  summary:
    'Delete your comment, or one under your post. An id that has not arrived yet is barred from arriving. An organiser removes anyone’s, as the console does.',
  access: 'user',
  despiteBan: true,
  params: z.object({ id, comment_id: id }),
  query: reasoned,
  headers: intentHeaders,
  reply: done.extend({ post: post.nullable() }),
});
