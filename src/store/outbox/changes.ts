// What a person can ask of the server while offline.
import type { Post, Topic } from '#domain/api/types.ts';

/** An image that waits in the `files` table. */
interface LocalImage {
  id: string;
  width: number;
  height: number;
}

export interface Draft {
  title: string;
  content: string;
  topic: Topic | null;
  project: Post['related_entity'];
  images: LocalImage[];
}

/** `label` is how the panel of waiting changes names the person or the text. */
export type Change =
  | { kind: 'follow'; userId: string; value: boolean; stamp: number; label: string }
  | { kind: 'like'; postId: string; value: boolean; stamp: number; label: string }
  | { kind: 'post'; postId: string; draft: Draft; madeAt: number }
  | { kind: 'deletePost'; postId: string; label: string }
  | { kind: 'comment'; postId: string; commentId: string; content: string; madeAt: number }
  | { kind: 'deleteComment'; postId: string; commentId: string; label: string };

export const targets = {
  follow: (userId: string): string => `follow:${userId}`,
  like: (postId: string): string => `like:${postId}`,
  post: (postId: string): string => `post:${postId}`,
  comment: (commentId: string): string => `comment:${commentId}`,
};

/** The outbox holds one change for each target: the latest. */
export function targetOf(change: Change): string {
  switch (change.kind) {
    case 'follow':
      return targets.follow(change.userId);
    case 'like':
      return targets.like(change.postId);
    case 'post':
    case 'deletePost':
      return targets.post(change.postId);
    case 'comment':
    case 'deleteComment':
      return targets.comment(change.commentId);
  }
}

/** The target that must exist on the server before this change makes sense there. */
export function parentOf(change: Change): string | null {
  return change.kind === 'like' || 'commentId' in change ? targets.post(change.postId) : null;
}

/** The change that takes this one back. A deletion has none. */
export function undoingOf(change: Change): Change | null {
  switch (change.kind) {
    case 'follow':
    case 'like':
      // Just after the click that it undoes, so it never overrules a later one on another device.
      return { ...change, value: !change.value, stamp: change.stamp + 1 };
    case 'post':
      return { kind: 'deletePost', postId: change.postId, label: labelOf(change.draft) };
    case 'comment': {
      const { postId, commentId, content } = change;
      return { kind: 'deleteComment', postId, commentId, label: labelOf({ content }) };
    }
    default:
      return null;
  }
}

const LABEL_LENGTH = 80;

export function labelOf({ title, content }: { title?: string; content: string }): string {
  const letters = [...(title || content || 'An image')];
  return letters.slice(0, LABEL_LENGTH).join('') + (letters.length > LABEL_LENGTH ? '…' : '');
}
