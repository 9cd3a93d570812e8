import { Box, X } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { embedsOf, MAX_POST_IMAGES, MAX_POST_LENGTH, MAX_TITLE_LENGTH } from '#domain/feed/post.ts';
import { t } from '#domain/language/t.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { ImageButton } from '#src/actions/basic/images/image-button.tsx';
import { readImage } from '#src/actions/basic/images/read-image.ts';
import { record } from '#src/actions/session/outbox/record.ts';
import { messageOf } from '#src/api/errors.ts';
import { serverNow } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import { resendPost } from '#src/store/feed/edit-actions.ts';
import { publishPost } from '#src/store/feed/feed-actions.ts';
import { editDraftKey, isBlank, POST_DRAFT, saveFile } from '#src/store/log/drafts.ts';
import type { Draft } from '#src/store/outbox/changes.ts';
import { Button } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { Field, TextArea } from '#src/ui/field.tsx';
import { Note } from '#src/ui/states.tsx';
import { useTask } from '#src/ui/use-task.ts';
import { DraftImages, ProjectPicker, TopicPicker } from './attachments.tsx';
import { fits, LengthNote } from './length-note.tsx';
import { Embeds } from './post-text.tsx';
import { useDraft } from './use-draft.ts';

interface Props {
  session: SignedIn;
  /** A post that the server refused, to be edited and sent again. */
  refused?: { id: string; draft: Draft };
  /** From another app. It is added to the draft. */
  shared?: string;
  onPosted?(): void;
}

export default function PostDialog({
  session: { store },
  refused,
  shared,
  onPosted,
}: Props): ReactNode {
  const { close } = useDialogs();
  const online = useOnline();
  const [draft, edit] = useDraft(
    store,
    refused ? editDraftKey(refused.id) : POST_DRAFT,
    refused?.draft,
  );
  const [picking, setPicking] = useState(false);
  const { busy, problem, run } = useTask();
  const isRead = !!draft;
  const addShared = useEffectEvent(() => {
    if (!shared || draft?.content.includes(shared)) return;
    edit(({ content }) => ({ content: content ? `${content}\n\n${shared}` : shared }));
  });
  useEffect(() => {
    if (isRead) addShared();
  }, [isRead]);
  if (!draft) return null;

  const { title, content, images, project } = draft;
  const contentFits = fits(content, MAX_POST_LENGTH);
  const ready = !isBlank(draft) && fits(title, MAX_TITLE_LENGTH) && contentFits;

  /** Takes the files that it can, and names each that it cannot. */
  async function attach(files: File[]): Promise<void> {
    const problems = new Set<string>();
    let room = MAX_POST_IMAGES - images.length;
    for (const file of files) {
      try {
        if (room === 0)
          throw new Error(t('A post can have at most {max} images.', { max: MAX_POST_IMAGES }));
        const { bytes, ...size } = await readImage(file);
        const id = await saveFile(store, bytes);
        edit((current) => ({ images: [...current.images, { id, ...size }] }));
        room -= 1;
      } catch (error) {
        problems.add(messageOf(error));
      }
    }
    if (problems.size > 0) throw new Error([...problems].join(' '));
  }

  const publish = async (): Promise<void> => {
    if (!ready) return;
    const now = serverNow();
    const saving = refused
      ? resendPost(store, refused.id, draft, now)
      : publishPost(store, draft, now);
    if (!(await record(saving))) return;
    close();
    onPosted?.();
  };

  return (
    <Dialog
      title={refused ? t('Edit post') : t('New post')}
      description={t('Your draft is kept on this device.')}
      wide
      onClose={close}
    >
      <Field
        label={t('Title')}
        dir="auto"
        value={title}
        onChange={({ target }) => edit({ title: target.value })}
      />
      <LengthNote noun="title" text={title} limit={MAX_TITLE_LENGTH} />
      <TextArea
        label={t("What's on your mind?")}
        autoFocus
        className="min-h-32"
        value={content}
        onChange={({ target }) => edit({ content: target.value })}
        onSend={() => run(publish)}
        onPaste={(event) => {
          // Text copied from a document often comes with a picture of itself.
          if (event.clipboardData.getData('text/plain')) return;
          run(() => attach([...event.clipboardData.files]));
        }}
      />
      <LengthNote noun="post" text={content} limit={MAX_POST_LENGTH} />
      {contentFits && <Embeds embeds={embedsOf(content)} />}
      <DraftImages draft={draft} edit={edit} />
      <TopicPicker draft={draft} edit={edit} />
      {picking && (
        <ProjectPicker
          onPick={(picked) => {
            edit({ project: picked });
            setPicking(false);
          }}
        />
      )}
      {problem && <Note problem>{problem}</Note>}
      {!online && <Note>{t('You are offline. The post is sent when you are back.')}</Note>}
      <div className="flex flex-wrap gap-2">
        <ImageButton multiple onChoose={(files) => run(() => attach(files))}>
          {t('Add images')}
        </ImageButton>
        <Button
          variant="outline"
          className="max-w-48"
          aria-label={
            project
              ? t('Remove {project_title}', { project_title: project.project_title })
              : undefined
          }
          onClick={() => (project ? edit({ project: null }) : setPicking(!picking))}
        >
          <Box />
          <span className="truncate">{project?.project_title ?? t('Mention a project')}</span>
          {project && <X />}
        </Button>
        <Button
          variant="primary"
          className="ms-auto min-w-20 max-sm:w-full"
          disabled={!ready}
          busy={busy}
          onClick={() => run(publish)}
        >
          {refused ? t('Send again') : t('Post', {}, 'verb')}
        </Button>
      </div>
    </Dialog>
  );
}
