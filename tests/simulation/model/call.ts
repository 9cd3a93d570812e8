import { INTENT_HEADERS } from '#domain/web/headers.ts';

const KINDS = [
  ['like', /^\w+ \/api\/posts\/([^/]+)\/like$/],
  ['likeMember', /^POST \/api\/event\/events\/\w+\/users\/([^/]+)\/likers\/(?:un)?like\/$/],
  ['follow', /^\w+ \/api\/profile\/users\/([^/]+)\/follow$/],
  ['post', /^POST \/api\/posts$/],
  ['deletePost', /^DELETE \/api\/posts\/([^/]+)$/],
  ['comment', /^POST \/api\/posts\/([^/]+)\/comments$/],
  ['deleteComment', /^DELETE \/api\/posts\/([^/]+)\/comments\/([^/]+)$/],
  ['editPost', /^PATCH \/api\/posts\/([^/]+)$/],
  ['editComment', /^PATCH \/api\/posts\/([^/]+)\/comments\/([^/]+)$/],
  ['upload', /^POST \/api\/uploads$/],
  ['login', /^POST .*\/login\/$/],
  ['logout', /^POST .*\/logout\/$/],
  ['checkIn', /^GET .*\/auth\/user\/$/],
  ['read', /^GET /],
] as const;

export type Vote = 'like' | 'likeMember' | 'follow';

/** A vote states a value, and the latest one holds. */
export function isVote(kind: string): kind is Vote {
  return ['like', 'likeMember', 'follow'].includes(kind);
}

export const isEdit = (kind: string) => kind.startsWith('edit');

export type Call = ReturnType<typeof readCall>;

/** A request, as the model understands it from the wire alone. */
export function readCall(url: URL, init: RequestInit, token: string | undefined) {
  const { method = 'GET', body } = init;
  const line = `${method} ${url.pathname}`;
  const match = KINDS.find(([, pattern]) => pattern.test(line));
  if (!match) throw new Error(`The model does not know ${line}.`);
  const [kind, pattern] = match;
  const [, first, second] = pattern.exec(line) ?? [];
  const json = typeof body === 'string' ? JSON.parse(body) : {};
  const headers = init.headers as Record<string, string>;
  return {
    url,
    method,
    headers,
    body,
    json,
    token,
    kind,
    /** The post, comment or user that it is about. */
    id: (json.id ?? second ?? first) as string,
    postId: (first ?? json.id) as string,
    value: isVote(kind) ? method === 'POST' && !line.endsWith('/unlike/') : undefined,
    madeFor: headers[INTENT_HEADERS.user],
    client: headers[INTENT_HEADERS.client],
    seq: Number(headers[INTENT_HEADERS.seq]),
    stamp: Number(headers[INTENT_HEADERS.at]),
  };
}
