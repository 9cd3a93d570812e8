// Passes a request to the real server, and holds its answer against the model's.
import { VIEWER_HEADER, VISITOR } from '#domain/web/headers.ts';
import type { World } from '../world/world.ts';
import { type Call, isEdit, isVote, type Vote } from './call.ts';
import { ensureSame } from './promise.ts';

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
}

export async function serveAndJudge(world: World, call: Call): Promise<Answer> {
  const { truth } = world;
  const viewer = truth.logins.get(call.token ?? '') ?? VISITOR;
  if (call.madeFor && call.madeFor !== viewer) {
    const answer = await serve(world, call);
    const status = viewer === VISITOR ? 401 : 409;
    world.count(`intent turned away with ${status}`);
    ensureSame(answer.status, status, 'Nothing is applied for the wrong user');
    return answer;
  }
  const answer = await (call.madeFor ? judgeIntent : serve)(world, call);
  const body = JSON.parse(answer.text);
  if (call.kind === 'login') truth.logins.set(body.token, body.user.id);
  else if (call.kind === 'logout') truth.logins.delete(call.token ?? '');
  else ensureSame(answer.headers.get(VIEWER_HEADER), viewer, 'A reply names its viewer');

  for (const entity of body.data ?? [body.post ?? body]) {
    if ('version' in entity) truth.served.add(`${viewer} ${JSON.stringify(entity)}`);
  }
  return answer;
}

async function serve({ site }: World, call: Call): Promise<Answer> {
  const { url, method, body, token } = call;
  const headers = { ...call.headers, ...(token && { Cookie: `buildstake_token=${token}` }) };
  const response = await (call.kind === 'login'
    ? site.logIn(call.json.message)
    : site.fetch(new Request(url, { method, headers, body })));
  return { status: response.status, headers: response.headers, text: await response.text() };
}

async function judgeIntent(world: World, call: Call) {
  const { truth, ledger } = world;
  const { kind, id, postId } = call;
  const intent = ledger.intentOf(call);
  if (kind === 'upload') return serve(world, call);
  const isDeletion = kind === 'deletePost' || kind === 'deleteComment';
  const isGone = !isDeletion && (truth.deleted.has(id) || truth.deleted.has(postId));
  const answer = await (isVote(kind) && !isGone ? judgeVote : serve)(world, call);
  ensureSame([kind, answer.status], [kind, isGone ? 410 : 200], 'Only the deleted is refused');
  intent.isAnswered ||= !isGone || kind === 'post';
  if (isGone) return answer;

  truth.changes++;
  const { content, images } = call.json;
  const author = call.madeFor;
  const body = JSON.parse(answer.text);
  if (isDeletion) truth.deleted.add(id);
  else if (isEdit(kind)) {
    const edit = truth.edit(call, world.site.clock.time);
    world.count(`${edit.outcome} ${kind}`);
    ensureSame(body.content, edit.content, 'The latest edit holds');
  } else if (!isVote(kind) && truth.isLive(id)) world.count(`replayed ${kind}`);
  else if (kind === 'comment') truth.comments.set(id, { postId, author, content });
  else if (kind === 'post') {
    truth.posts.set(id, { id, author, content, images, commentsAt: new Map() });
  }

  // Its answer is the comment alone, with a version of its own.
  if (kind === 'editComment') return answer;
  const { version, comment_cnt } = body.post ?? body;
  const comments = truth.commentsOn(postId);
  if (version) truth.posts.get(postId)?.commentsAt.set(version, comments);
  if (comment_cnt !== undefined) ensureSame(comment_cnt, comments.length, 'A comment counts once');
  return answer;
}

async function judgeVote(world: World, call: Call) {
  const { truth, site, ledger } = world;
  const kind = call.kind as Vote;
  const fans = truth.fansOf(kind, call.id);
  const outcome = fans.take(call, site.clock.time);
  world.count(`${outcome} ${kind}`);
  ledger.intentOf(call).isApplied ||= outcome === 'applied';
  const before = outcome === 'applied' ? undefined : await site.versionOf(kind, call.id);

  const answer = await serve(world, call);
  const body = JSON.parse(answer.text);
  if (before) ensureSame(body.version, before, `A ${kind} that is ${outcome} changes nothing`);
  ensureSame(
    {
      like: [body.is_liked, body.like_cnt],
      likeMember: [body.is_liked, body.likers_count],
      follow: [body.is_following, body.followers],
    }[kind],
    [fans.now.includes(call.madeFor), fans.now.length],
    `The latest ${kind} holds and counts once`,
  );
  return answer;
}
