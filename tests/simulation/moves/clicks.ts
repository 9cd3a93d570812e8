// What a signed-in person does, to what their screen shows.

import { profileResource } from '#src/store/cache/resources.ts';
import type { Store } from '#src/store/database/database.ts';
import { editComment, editPost, resendPost, unsentDraft } from '#src/store/feed/edit-actions.ts';
import {
  deleteComment,
  deletePost,
  publishComment,
  publishPost,
  setLiked,
} from '#src/store/feed/feed-actions.ts';
import {
  commentDraftKey,
  EMPTY_DRAFT,
  POST_DRAFT,
  readDraft,
  saveDraft,
  saveFile,
} from '#src/store/log/drafts.ts';
import type { Intent } from '#src/store/log/projections.ts';
import { canDiscard, discard, retry } from '#src/store/outbox/outbox.ts';
import { setFollowing } from '#src/store/people/follows.ts';
import { setMemberLiked } from '#src/store/people/member-likes.ts';
import type { Book, Entry } from '../model/book.ts';
import { shownComments, shownPosts } from '../model/check-screen.ts';
import { ensure } from '../model/promise.ts';
import { USERS } from '../world/site.ts';
import type { Tab } from '../world/tab.ts';
import type { World } from '../world/world.ts';

/** A click is one transaction, so a kill comes before it or after it, never inside. */
async function click<Result>(world: World, tab: Tab, act: (store: Store) => Promise<Result>) {
  const { result, writes } = await world.scheduler.runAtOnce(tab, () => act(tab.store));
  ensure(writes === 1, 'A click is one transaction', writes);
  return result;
}

/** The oldest, which devices contend for, or the newest, which may still be waiting. */
async function somePost({ chance }: World, tab: Tab) {
  const posts = await tab.read(shownPosts);
  return chance.odds(0.4) ? posts.at(-1) : posts[0];
}

async function typeDraft(world: World, tab: Tab, book: Book, key: string) {
  const content = `Text ${world.scheduler.moves}`;
  const images = [];
  if (key === POST_DRAFT && world.chance.odds(0.2)) {
    const id = await click(world, tab, (store) => saveFile(store, world.site.picture));
    images.push({ id, width: 2, height: 2 });
  }
  await click(world, tab, (store) => saveDraft(store, key, { ...EMPTY_DRAFT, content, images }));
  book.drafts.set(key, content);
}

/** One of the viewer's own comments under some post. */
async function ownComment({ chance }: World, tab: Tab, book: Book) {
  const posts = await tab.read(shownPosts);
  const post = chance.pick(posts.filter(({ comment_cnt }) => comment_cnt > 0));
  const comments = post ? await tab.read((store) => shownComments(store, post.id)) : [];
  return chance.pick(comments.filter(({ user }) => user.id === book.user));
}

async function resend(world: World, tab: Tab, book: Book, post: Entry) {
  world.note('edit a refused post', `${tab.name} ${post.id}`);
  const content = `Again ${world.trace.length}`;
  const draft = { ...(await tab.read((store) => unsentDraft(store, post.id))), content };
  await click(world, tab, (store) => resendPost(store, post.id, draft, tab.serverNow()));
  book.recordResend(post, content);
}

export async function retryRow(world: World, tab: Tab, book: Book, row: Intent) {
  const entry = book.open.find(({ seq }) => seq === row.seq);
  if (entry?.kind === 'post' && world.chance.odds(0.7)) return resend(world, tab, book, entry);
  world.note('Retry', `${tab.name} ${row.change.kind} ${row.target}`);
  await click(world, tab, (store) => retry(store, row));
}

export async function discardRow(world: World, tab: Tab, book: Book, row: Intent) {
  world.note('Discard', `${tab.name} ${row.change.kind} ${row.target}`);
  await click(world, tab, (store) => discard(store, row));
  const entry = book.open.find(({ seq }) => seq === row.seq);
  ensure(entry, 'The outbox holds only what is unsettled', row);
  book.recordDiscard(entry);
  if (entry.hasUndoing) world.count('undoing');
}

export const CLICKS = {
  async like(world, tab, book) {
    const post = await somePost(world, tab);
    if (!post) return;
    const { id } = post;
    const value = !post.is_liked;
    world.note(value ? 'like' : 'unlike', `${tab.name} ${id}`);
    if (post.waiting) world.count('like of a waiting post');
    const now = tab.serverNow();
    await click(world, tab, (store) => setLiked(store, post, value, now));
    const { stamp = 0 } = book.record({ kind: 'like', id, postId: id, value });
    ensure(stamp >= now && stamp > post.like_stamp, 'A click outranks what it saw', stamp);
  },
  async follow(world, tab, book) {
    const { id, nickname } = USERS.filter(({ id }) => id !== book.user)[+world.chance.odds(0.2)];
    const profile = await tab.read((store) => profileResource(id).read(store));
    const value = profile ? !profile.is_following : world.chance.odds(0.6);
    world.note(value ? 'follow' : 'unfollow', `${tab.name} ${id}`);
    const now = tab.serverNow();
    await click(world, tab, (store) => setFollowing(store, { user_id: id, nickname }, value, now));
    const { stamp = 0 } = book.record({ kind: 'follow', id, value });
    const seen = profile?.follow_stamp ?? 0;
    ensure(stamp >= now && stamp > seen, 'A click outranks what it saw', stamp);
  },
  async likeMember(world, tab, book) {
    const { id, nickname } = USERS.filter(({ id }) => id !== book.user)[+world.chance.odds(0.2)];
    const profile = await tab.read((store) => profileResource(id).read(store));
    const value = profile ? !profile.is_liked : world.chance.odds(0.6);
    world.note(value ? 'like a profile' : 'unlike a profile', `${tab.name} ${id}`);
    const now = tab.serverNow();
    const card = { user_id: id, nickname };
    await click(world, tab, (store) => setMemberLiked(store, world.site.event, card, value, now));
    const { stamp = 0 } = book.record({ kind: 'likeMember', id, value });
    const seen = profile?.like_stamp ?? 0;
    ensure(stamp >= now && stamp > seen, 'A click outranks what it saw', stamp);
  },
  async draft(world, tab, book) {
    const post = world.chance.odds(0.5) ? await somePost(world, tab) : undefined;
    world.note('draft', tab.name);
    await typeDraft(world, tab, book, post ? commentDraftKey(post.id) : POST_DRAFT);
  },
  async post(world, tab, book) {
    if (!book.drafts.has(POST_DRAFT)) await typeDraft(world, tab, book, POST_DRAFT);
    const draft = await tab.read((store) => readDraft(store, POST_DRAFT));
    const id = await click(world, tab, (store) => publishPost(store, draft, tab.serverNow()));
    const images = draft.images.map((image) => image.id);
    world.note(images.length > 0 ? 'post with an image' : 'post', `${tab.name} ${id}`);
    book.record({ kind: 'post', id, postId: id, content: draft.content, images });
    book.drafts.delete(POST_DRAFT);
  },
  async comment(world, tab, book) {
    const post = await somePost(world, tab);
    if (!post) return;
    const key = commentDraftKey(post.id);
    const content = book.drafts.get(key) ?? `Reply ${world.scheduler.moves}`;
    const now = tab.serverNow();
    const id = await click(world, tab, (store) => publishComment(store, post.id, content, now));
    world.note('comment', `${tab.name} ${id} on ${post.id}`);
    if (post.waiting) world.count('comment on a waiting post');
    book.record({ kind: 'comment', id, postId: post.id, content });
    book.drafts.delete(key);
  },
  async editPost(world, tab, book) {
    const posts = await tab.read(shownPosts);
    const post = world.chance.pick(posts.filter(({ user }) => user.id === book.user));
    if (!post) return;
    world.note(post.waiting ? 'edit a waiting post' : 'edit a post', `${tab.name} ${post.id}`);
    const content = `Edit ${world.trace.length}`;
    await click(world, tab, (store) =>
      editPost(store, post, { title: '', content }, tab.serverNow()),
    );
    book.record({ kind: 'editPost', id: post.id, postId: post.id, content });
  },
  async editComment(world, tab, book) {
    const comment = await ownComment(world, tab, book);
    if (!comment) return;
    const { id, post_id: postId, waiting } = comment;
    world.note(waiting ? 'edit a waiting comment' : 'edit a comment', `${tab.name} ${id}`);
    const content = `Edit ${world.trace.length}`;
    await click(world, tab, (store) => editComment(store, comment, content, tab.serverNow()));
    book.record({ kind: 'editComment', id, postId, content });
  },
  async deletePost(world, tab, book) {
    const posts = await tab.read(shownPosts);
    const post = world.chance.pick(posts.filter(({ user }) => user.id === book.user));
    if (!post) return;
    world.note(post.waiting ? 'delete a waiting post' : 'delete a post', `${tab.name} ${post.id}`);
    await click(world, tab, (store) => deletePost(store, post));
    book.recordDeletion('post', post.id, post.id);
  },
  async deleteComment(world, tab, book) {
    const comment = await ownComment(world, tab, book);
    if (!comment) return;
    const name = comment.waiting ? 'delete a waiting comment' : 'delete a comment';
    world.note(name, `${tab.name} ${comment.id}`);
    await click(world, tab, (store) => deleteComment(store, comment));
    book.recordDeletion('comment', comment.id, comment.post_id);
  },
  async retry(world, tab, book) {
    const row = world.chance.pick(tab.device.panel(book.user).filter(({ refusal }) => refusal));
    if (row) await retryRow(world, tab, book, row);
  },
  async discard(world, tab, book) {
    const rows = tab.device.panel(book.user).filter(canDiscard);
    const row = world.chance.odds(0.5) ? rows.at(-1) : world.chance.pick(rows);
    if (row) await discardRow(world, tab, book, row);
  },
} satisfies Record<string, (world: World, tab: Tab, book: Book) => Promise<void>>;
