import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { createComment } from '#domain/api/posts.ts';
import { MAX_COMMENT_LENGTH } from '#domain/feed/post.ts';
import { DAY } from '#domain/time.ts';
import { comments } from '#server/feed/comments/tables.ts';
import { idsOf, type Member, refusal, useFeed } from '../support/feed.ts';

const feed = useFeed();
let ann: Member;
let bob: Member;
let postId: string;
let path: string;
beforeAll(async () => {
  [ann, bob] = [await feed.join(), await feed.join()];
});
beforeEach(async () => {
  postId = (await ann.publish()).id;
  path = `/api/posts/${postId}`;
});

describe('a like', () => {
  async function intend(isLiked: boolean, client: string, seq: number, ago: number) {
    const headers = {
      'Intent-Client': client,
      'Intent-Seq': String(seq),
      'Intent-At': String(feed.clock.now() - ago),
    };
    return (await bob.send(isLiked ? 'POST' : 'DELETE', `${path}/like`, { headers })).body;
  }

  it('states a value, counts once and shows only to its owner', async () => {
    await bob.post(`${path}/like`);
    const state = (await bob.post(`${path}/like`)).body;
    expect(state).toEqual({
      is_liked: true,
      like_cnt: 1,
      like_stamp: feed.clock.now(),
      version: 3,
    });
    expect(await bob.read(path)).toMatchObject(state);
    for (const other of [ann, feed.visitor]) {
      expect(await other.read(path)).toMatchObject({ is_liked: false, like_cnt: 1, like_stamp: 0 });
    }
    await bob.send('DELETE', `${path}/like`);
    expect((await bob.send('DELETE', `${path}/like`)).body).toMatchObject({
      is_liked: false,
      like_cnt: 0,
      version: 5,
    });
  });

  it('is ignored when its client has sent or passed its number', async () => {
    const unliked = await intend(false, 'phone', 2, 50);
    expect(unliked).toMatchObject({ is_liked: false, like_cnt: 0, version: 2 });
    expect(await intend(true, 'phone', 1, 10)).toEqual(unliked);
    expect(await intend(false, 'phone', 2, 50)).toEqual(unliked);
  });

  it('yields to a later one from another device, whichever arrives first', async () => {
    const liked = await intend(true, 'laptop', 1, 10);
    expect(await intend(false, 'phone', 1, 20)).toEqual(liked);
    expect(await intend(false, 'phone', 2, 5)).toMatchObject({ is_liked: false, like_cnt: 0 });
  });

  it('is stamped no later than its arrival', async () => {
    expect((await intend(true, 'phone', 1, -DAY)).like_stamp).toBe(feed.clock.now());
  });
});

describe('a comment', () => {
  const remove = (as: Member, id: string, from = path) =>
    as.send('DELETE', `${from}/comments/${id}`);

  it('comes back with the post that counts it', async () => {
    const reply = await bob.comment(postId, { content: ' <b>Hi</b>\r\nthere ' });
    const { post, ...comment } = createComment.reply.parse(reply);
    expect(comment).toMatchObject({
      post_id: postId,
      content: '<b>Hi</b>\nthere',
      user: { id: bob.id },
    });
    expect(post).toMatchObject({ comment_cnt: 1, own_comment_ids: [comment.id], version: 2 });
    expect(await ann.read(path)).toMatchObject({ comment_cnt: 1, own_comment_ids: [] });
    expect((await feed.visitor.read(`${path}/comments`)).data).toEqual([comment]);
  });

  it.each(['', ' \n ', 'x'.repeat(MAX_COMMENT_LENGTH + 1), null])(
    'is refused without fit text (%#)',
    async (content) => {
      expect(refusal(await bob.post(`${path}/comments`, { content }))).toEqual([400, 'content']);
      expect(await bob.read(path)).toMatchObject({ comment_cnt: 0, version: 1 });
    },
  );

  it('is stored once, however many copies race', async () => {
    const id = randomUUID();
    const copies = await Promise.all(
      [id, id.toUpperCase(), id, id].map((sent, copy) =>
        bob.comment(postId, { id: sent, content: `Copy ${copy}` }),
      ),
    );
    expect(copies).toEqual(Array(4).fill({ ...copies[0], id }));
    expect(await bob.read(path)).toMatchObject({ comment_cnt: 1, version: 2 });
  });

  it('belongs to its author and its post', async () => {
    const { id } = await bob.comment(postId);
    const elsewhere = `/api/posts/${(await ann.publish()).id}`;
    const body = { id, content: 'Again' };
    expect(refusal(await ann.post(`${path}/comments`, body))).toEqual([403, 'id']);
    expect(refusal(await remove(await feed.join(), id))).toEqual([403, 'comment_id']);
    expect(refusal(await bob.post(`${elsewhere}/comments`, body))).toEqual([400, 'id']);
    expect(refusal(await remove(bob, id, elsewhere))).toEqual([404, 'comment_id']);
    expect(idsOf(await bob.read(`${path}/comments`))).toEqual([id]);
  });

  it('is erased once, and stays so', async () => {
    const { id } = await bob.comment(postId);
    for (const { body } of await Promise.all([remove(bob, id), remove(bob, id.toUpperCase())])) {
      expect(body.post).toMatchObject({ comment_cnt: 0, own_comment_ids: [], version: 3 });
    }
    expect((await bob.post(`${path}/comments`, { id, content: 'Nice' })).status).toBe(410);
    expect(await bob.read(`${path}/comments`)).toMatchObject({ data: [], total: 0 });
    expect(await feed.app.db.select().from(comments).where(eq(comments.id, id))).toMatchObject([
      { content: '' },
    ]);
  });

  it('can be deleted before it arrives', async () => {
    const id = randomUUID();
    expect((await remove(bob, id)).body.post).toMatchObject({ comment_cnt: 0, version: 1 });
    expect((await bob.post(`${path}/comments`, { id, content: 'Late' })).status).toBe(410);
  });

  it('can be deleted before its post arrives', async () => {
    const [id, latePost] = [randomUUID(), randomUUID()];
    expect((await remove(ann, id, `/api/posts/${latePost}`)).body).toEqual({
      ok: true,
      post: null,
    });
    await ann.publish({ id: latePost, title: 'Late' });
    expect(
      (await ann.post(`/api/posts/${latePost}/comments`, { id, content: 'Late' })).status,
    ).toBe(410);
  });

  it('can be deleted after its post is', async () => {
    const { id } = await bob.comment(postId);
    await ann.send('DELETE', path);
    for (const gone of [id, randomUUID()])
      expect((await remove(bob, gone)).body).toEqual({ ok: true, post: null });
  });

  it('is listed newest first, by a cursor that later comments do not shift', async () => {
    const ids: string[] = [];
    for (const _ of [1, 2, 3]) ids.unshift((await bob.comment(postId)).id);
    const first = await bob.read(`${path}/comments?page_size=2`);
    await ann.comment(postId);
    const second = await bob.read(`${path}/comments?page_size=2&cursor=${first.next_cursor}`);
    expect([...idsOf(first), ...idsOf(second)]).toEqual(ids);
  });

  it('is among own_comment_ids while it is one of the viewer’s latest 100', async () => {
    const rows = Array.from({ length: 100 }, () => ({
      id: randomUUID(),
      postId,
      userId: bob.id,
      content: 'Hi',
      createdAt: 0,
    }));
    await feed.app.db.insert(comments).values(rows);
    const { id, post } = await bob.comment(postId);
    expect(post.own_comment_ids).toEqual([id, ...idsOf({ data: rows.slice(1) }).reverse()]);
  });
});

it('loses no count in a crowd, and every read in between is one snapshot', async () => {
  const crowd = await Promise.all(Array.from({ length: 6 }, feed.join));
  let isBusy = true;
  const writes = Promise.all(
    crowd.flatMap((member) => [member.post(`${path}/like`), bob.comment(postId)]),
  ).finally(() => {
    isBusy = false;
  });
  while (isBusy) {
    const post = await bob.read(path);
    expect(post.version).toBe(1 + post.like_cnt + post.comment_cnt);
    expect(post.own_comment_ids).toHaveLength(post.comment_cnt);
  }
  await writes;
  expect(await bob.read(path)).toMatchObject({ like_cnt: 6, comment_cnt: 6, version: 13 });
});
