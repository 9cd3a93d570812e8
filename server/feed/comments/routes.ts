import { randomUUID } from 'node:crypto';
import { createComment, deleteComment, getComments } from '#domain/api/posts.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { eraseComment, writeComment } from './change-comments.ts';
import { readComments } from './read-comments.ts';

export function commentRoutes(api: Api, { db, clock }: Services): void {
  serve(api, getComments, ({ params, query }) => readComments(db, params.id, query));

  serve(api, createComment, ({ params, body, viewer }) =>
    writeComment(db, {
      id: body.id ?? randomUUID(),
      postId: params.id,
      userId: viewer.id,
      content: body.content,
      createdAt: clock.now(),
    }),
  );

  serve(api, deleteComment, async ({ params, viewer }) => {
    const post = await eraseComment(db, {
      id: params.comment_id,
      postId: params.id,
      userId: viewer.id,
      createdAt: clock.now(),
    });
    return { ok: true as const, post };
  });
}
