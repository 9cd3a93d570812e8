import type { MiddlewareHandler } from 'hono';
import { INTENT_HEADERS } from '#domain/web/headers.ts';
import type { ApiEnv } from '#server/platform/http/api.ts';
import { isWrite } from '#server/platform/http/api.ts';
import { refuseField } from '#server/platform/http/api-error.ts';

/**
 * Runs before a write is read or validated. A client keeps an intent that gets 409 and drops one
 * that gets any other refusal, so nothing may be judged under the wrong user's login.
 */
export const checkIntentUser: MiddlewareHandler<ApiEnv> = async (c, next) => {
  const viewer = c.get('viewer');
  const madeFor = c.req.header(INTENT_HEADERS.user)?.toLowerCase();
  if (isWrite(c) && viewer && madeFor && madeFor !== viewer.id) {
    throw refuseField(INTENT_HEADERS.user, 'intent_for_other_user', 409);
  }
  await next();
};
