import { EyeOff, MessageCircle } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { Author } from '#domain/api/types.ts';
import { labelOf } from '#domain/feed/label.ts';
import { MAX_COMMENT_LENGTH } from '#domain/feed/post.ts';
import { t } from '#domain/language/t.ts';
import { useForm } from '#src/actions/basic/forms/use-form.ts';
import { commentForm } from '#src/actions/session/organise/comment-form.ts';
import { record } from '#src/actions/session/outbox/record.ts';
import { WaitingTag } from '#src/actions/session/outbox/waiting-tag.tsx';
import { ReportButton } from '#src/actions/session/report/report-button.tsx';
import { useGate } from '#src/actions/session/sign-in/gate.tsx';
import { fits, LengthNote } from '#src/actions/session/writing/length-note.tsx';
import { PostText } from '#src/actions/session/writing/post-text.tsx';
import { useDraft } from '#src/actions/session/writing/use-draft.ts';
import { serverNow } from '#src/queries/server.ts';
import { useSession } from '#src/queries/session.tsx';
import { useList } from '#src/queries/use-list.ts';
import type { Store } from '#src/store/database/database.ts';
import { deleteComment, publishComment } from '#src/store/feed/feed-actions.ts';
import { commentList } from '#src/store/feed/feed-lists.ts';
import type { ShownComment, ShownPost } from '#src/store/feed/feed-view.ts';
import { commentDraftKey, isBlank } from '#src/store/log/drafts.ts';
import { Button } from '#src/ui/button.tsx';
import { TextArea } from '#src/ui/field.tsx';
import { InfiniteList } from '#src/ui/infinite-list.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { useTask } from '#src/ui/use-task.ts';
import { Byline } from './byline.tsx';
import { DeleteButton } from './delete-button.tsx';
import { EditButton } from './edit-button.tsx';

export function Comments({ post }: { post: ShownPost }): ReactNode {
  const session = useSession();
  const gate = useGate();
  return (
    <Panel title={t('Comments')}>
      {session?.user ? (
        <CommentForm key={session.user.id} store={session.store} postId={post.id} />
      ) : (
        <Button onClick={() => gate()}>{t('Sign in to comment')}</Button>
      )}
      {/* The server has no comments to give until it has the post. */}
      <CommentList key={String(post.waiting)} post={post} />
    </Panel>
  );
}

function CommentForm({ store, postId }: { store: Store; postId: string }): ReactNode {
  const [draft, edit] = useDraft(store, commentDraftKey(postId));
  const { busy, run } = useTask();
  const field = useRef<HTMLTextAreaElement>(null);
  const content = draft?.content ?? '';
  const ready = !!draft && !isBlank(draft) && fits(content, MAX_COMMENT_LENGTH);

  async function publish(): Promise<void> {
    if (!ready || !(await record(publishComment(store, postId, content, serverNow())))) return;
    field.current?.focus();
    // Whatever was typed while it was being saved is the start of the next.
    edit((next) => ({ content: next.content.replace(content, '') }));
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      <TextArea
        ref={field}
        label={t('Your comment')}
        className="min-h-16"
        value={content}
        readOnly={!draft}
        onChange={({ target }) => edit({ content: target.value })}
        onSend={() => run(publish)}
      />
      <LengthNote noun="comment" text={content} limit={MAX_COMMENT_LENGTH} />
      <Button
        variant="primary"
        className="justify-self-end"
        disabled={!ready}
        busy={busy}
        onClick={() => run(publish)}
      >
        {t('Comment', {}, 'verb')}
      </Button>
    </div>
  );
}

function CommentList({ post }: { post: ShownPost }): ReactNode {
  const list = useList(commentList(post.id));
  const complete = post.waiting || (!!list.error && post.comment_cnt === 0);
  return (
    <InfiniteList
      list={complete ? { ...list, rows: list.rows ?? [], error: null } : list}
      empty={<EmptyState icon={MessageCircle} title={t('No comments yet')} />}
    >
      {(comments) => (
        <ul aria-label={t('Comments')} className="-mx-4 mt-4 -mb-3">
          {comments.map((comment) => (
            <CommentRow key={comment.id} comment={comment} host={post.user} />
          ))}
        </ul>
      )}
    </InfiniteList>
  );
}

/** `host` wrote the post. */
function CommentRow({ comment, host }: { comment: ShownComment; host: Author }): ReactNode {
  const { user, content, created_at, waiting } = comment;
  const viewer = useSession()?.user;
  const ask = useForm();
  const mayHide = viewer?.is_organiser && viewer.id !== user.id;
  return (
    <li className="grid grid-cols-1 gap-1.5 border-t px-4 py-3">
      <Byline author={user} createdAt={created_at} editedAt={comment.edited_at}>
        <EditButton writing={comment} />
        <ReportButton kind="comment" id={comment.id} label={labelOf(comment)} authorId={user.id} />
        {mayHide ? (
          <Button
            variant="ghost"
            size="icon"
            aria-label={t('Remove comment')}
            title={t('Remove comment')}
            onClick={() => ask(commentForm(comment.id, true))}
          >
            <EyeOff />
          </Button>
        ) : (
          <DeleteButton
            authors={[user, host]}
            noun="comment"
            remove={(store) => deleteComment(store, comment)}
          />
        )}
      </Byline>
      <PostText text={content} className="ps-11.5" />
      {(waiting || comment.edit_waiting) && (
        <div className="flex ps-11.5">
          <WaitingTag />
        </div>
      )}
    </li>
  );
}
