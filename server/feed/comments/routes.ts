import { randomUUID } from 'node:crypto';
import { createComment, deleteComment, editComment, getComments } from '#domain/api/posts.ts';
import { audited } from '#server/contest/audit/audit.ts';
import { readIntent } from '#server/people/intents/intent.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { lockPost } from '../posts/post-row.ts';
import { eraseComment, readIfLive, rewriteComment, writeComment } from './change-comments.ts';
import { isAmongOthers, setCommentHidden } from './hide-comment.ts';
import { readComments } from './read-comments.ts';

export function commentRoutes(api: Api, services: Services): void {
  const { db, clock, wallClock } = services;

  serve(api, getComments, ({ params, query }) => readComments(db, params.id, query));

  serve(api, createComment, ({ params, body, viewer }) =>
    writeComment(
      db,
      {
        id: body.id ?? randomUUID(),
        postId: params.id,
        userId: viewer.id,
        content: body.content,
        createdAt: clock.now(),
      },
      wallClock.now(),
    ),
  );

  serve(api, editComment, ({ params, body, headers, viewer }) =>
    rewriteComment(db, readIntent(headers, viewer, clock.now()), {
      id: params.comment_id,
      postId: params.id,
      content: body.content,
    }),
  );

  serve(api, deleteComment, async ({ params, query, viewer }) => {
    const sent = { id: params.comment_id, postId: params.id, userId: viewer.id };
    if (viewer.isOrganiser && (await isAmongOthers(db, sent))) {
      await audited(services, { viewer, body: query }, (tx) => setCommentHidden(tx, sent.id, true));
      return {
        ok: true as const,
        post: await readIfLive(db, await lockPost(db, params.id), viewer.id),
      };
    }
    return { ok: true as const, post: await eraseComment(db, { ...sent, createdAt: clock.now() }) };
  });
}
