import type { ReactNode } from 'react';
import type { Comment, Post } from '#domain/api/types.ts';
import { MAX_COMMENT_LENGTH, MAX_POST_LENGTH, MAX_TITLE_LENGTH } from '#domain/feed/post.ts';
import { t } from '#domain/language/t.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { kept, record } from '#src/actions/session/outbox/record.ts';
import { fits, LengthNote } from '#src/actions/session/writing/length-note.tsx';
import { useDraft } from '#src/actions/session/writing/use-draft.ts';
import { serverNow } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import { dropEditDraft, editComment, editPost } from '#src/store/feed/edit-actions.ts';
import { EMPTY_DRAFT, editDraftKey, isBlank } from '#src/store/log/drafts.ts';
import { Button } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { Field, TextArea } from '#src/ui/field.tsx';
import { Note } from '#src/ui/states.tsx';
import { useTask } from '#src/ui/use-task.ts';

interface Props {
  session: SignedIn;
  writing: Post | Comment;
}

export default function EditTextDialog({ session: { store }, writing }: Props): ReactNode {
  const { close } = useDialogs();
  const online = useOnline();
  const post = 'title' in writing ? writing : null;
  const original = { ...EMPTY_DRAFT, title: post?.title ?? '', content: writing.content };
  const [draft, edit] = useDraft(store, editDraftKey(writing.id), original);
  const { busy, run } = useTask();
  if (!draft) return null;

  const { title, content } = draft;
  const [noun, limit] = post
    ? (['post', MAX_POST_LENGTH] as const)
    : (['comment', MAX_COMMENT_LENGTH] as const);
  const isEmpty = isBlank({ ...draft, images: post?.images ?? [] });
  const ready = !isEmpty && fits(title, MAX_TITLE_LENGTH) && fits(content, limit);

  async function cancel(): Promise<void> {
    if (await kept(dropEditDraft(store, writing.id))) close();
  }

  async function save(): Promise<void> {
    if (!ready) return;
    if (title === original.title && content === original.content) return cancel();
    const saving =
      'title' in writing
        ? editPost(store, writing, { title, content }, serverNow())
        : editComment(store, writing, content, serverNow());
    if (await record(saving)) close();
  }

  return (
    <Dialog
      title={post ? t('Edit post') : t('Edit comment')}
      description={t('It will be marked as edited.')}
      wide
      onClose={close}
    >
      {post && (
        <Field
          label={t('Title')}
          dir="auto"
          value={title}
          onChange={({ target }) => edit({ title: target.value })}
        />
      )}
      <LengthNote noun="title" text={title} limit={MAX_TITLE_LENGTH} />
      <TextArea
        label={t('Text')}
        autoFocus
        className="min-h-32"
        value={content}
        onChange={({ target }) => edit({ content: target.value })}
        onSend={() => run(save)}
      />
      <LengthNote noun={noun} text={content} limit={limit} />
      {!online && <Note>{t('You are offline. The edit is sent when you are back.')}</Note>}
      <div className="flex justify-end gap-2">
        <Button variant="outline" onClick={() => run(cancel)}>
          {t('Cancel')}
        </Button>
        <Button variant="primary" disabled={!ready} busy={busy} onClick={() => run(save)}>
          {t('Save')}
        </Button>
      </div>
    </Dialog>
  );
}
