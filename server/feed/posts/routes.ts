import {
  createPost,
  deletePost,
  editPost,
  getPost,
  getPosts,
  getTopics,
  getTrendingPosts,
} from '#domain/api/posts.ts';
import type { Post } from '#domain/api/types.ts';
import { shareFirstPages } from '#server/contest/lists/first-pages.ts';
import { readIntent } from '#server/people/intents/intent.ts';
import type { Api } from '#server/platform/http/api.ts';
import type { Page } from '#server/platform/http/paging.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { erasePost } from './erase-post.ts';
import { readFeed } from './lists.ts';
import { readPost } from './read-posts.ts';
import { rewritePost } from './rewrite-post.ts';
import { readTopics } from './topics.ts';
import { writePost } from './write-post.ts';

export function postRoutes(api: Api, services: Services): void {
  const { db, clock } = services;
  const latest = shareFirstPages<Page<Post>>(services);
  const trending = shareFirstPages<Page<Post>>(services);

  serve(api, getTopics, async () => ({ data: await readTopics(db) }));

  serve(api, getPosts, (call) =>
    latest(call, () => readFeed(db, 'latest', call.query, call.viewer)),
  );

  // Ahead of `getPost`, which would take "trending" for an id.
  serve(api, getTrendingPosts, async (call) => {
    const page = await trending(call, () => readFeed(db, 'trending', call.query, call.viewer));
    return { ...page, total_pages: page.num_pages };
  });

  serve(api, getPost, ({ params, viewer }) => readPost(db, params.id, viewer?.id));

  serve(api, createPost, ({ body, viewer }) => writePost(db, viewer.id, body, clock.now()));

  serve(api, editPost, ({ params, body, headers, viewer }) =>
    rewritePost(db, readIntent(headers, viewer, clock.now()), params.id, body),
  );

  serve(api, deletePost, async ({ params, viewer }) => {
    await erasePost(db, viewer.id, params.id, clock.now());
    return { ok: true as const };
  });
}
