// What a person can ask of the server while offline. Each kind is one file in `kinds/`.
import type { Post, Topic } from '#domain/api/types.ts';
import type { Kind } from '../cache/cache.ts';
import type { ChangeKind, Overlays } from './change-kind.ts';
import { comment, type NewComment } from './kinds/comment.ts';
import { type DeleteComment, deleteComment } from './kinds/delete-comment.ts';
import { type DeletePost, deletePost } from './kinds/delete-post.ts';
import { type EditComment, editComment } from './kinds/edit-comment.ts';
import { type EditPost, editPost } from './kinds/edit-post.ts';
import { type Follow, follow } from './kinds/follow.ts';
import { type Like, like } from './kinds/like.ts';
import { type LikeMember, likeMember } from './kinds/like-member.ts';
import { type NewPost, post } from './kinds/post.ts';
import { type ReadInbox, readInbox } from './kinds/read-inbox.ts';
import { type Report, report } from './kinds/report.ts';
import { type EditReview, review } from './kinds/review.ts';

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

export type Change =
  | Follow
  | Like
  | LikeMember
  | Report
  | NewPost
  | EditPost
  | DeletePost
  | NewComment
  | EditComment
  | DeleteComment
  | EditReview
  | ReadInbox;

type AnyKind<Event> = ChangeKind<Event, never> & { overlay: Partial<Overlays<Event, Kind>> };

const KINDS: { [Event in Change as Event['kind']]: AnyKind<Event> } = {
  readInbox,
  follow,
  like,
  likeMember,
  report,
  post,
  editPost,
  deletePost,
  comment,
  editComment,
  deleteComment,
  review,
};

/** Pass its functions the same change: the type cannot tie the two together. */
export function kindOf(change: Change): AnyKind<Change> {
  return KINDS[change.kind] as AnyKind<Change>;
}

export const targetOf = (change: Change): string => kindOf(change).target(change);
export const parentOf = (change: Change): string | null => kindOf(change).parent(change);
export const undoingOf = (change: Change): Change | null => kindOf(change).undoing(change);
export const isCreation = ({ kind }: Change): boolean => kind === 'post' || kind === 'comment';
