import type { ReactNode } from 'react';
import type { AuthUser } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { tidyUsername, USERNAME_RULE } from '#domain/people/username.ts';
import { ClashChoice, picture } from '#src/actions/basic/forms/clash-choice.tsx';
import { DiscardButton } from '#src/actions/basic/forms/unsaved.tsx';
import { useEdits } from '#src/actions/basic/forms/use-edits.ts';
import { useSave } from '#src/actions/basic/forms/use-save.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { outdated$ } from '#src/signals.ts';
import { merge, ONLY } from '#src/store/cache/cache.ts';
import { DialogActions } from '#src/ui/dialog.tsx';
import { Field, TextArea } from '#src/ui/field.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { Note } from '#src/ui/states.tsx';
import { toast } from '#src/ui/toast.ts';
import { PictureField } from './picture-field.tsx';
import { PROFILE_DRAFT } from './profile-draft.ts';

const LABELS = {
  nickname: t('Nickname'),
  username: t('Username'),
  short_intro: t('Short intro'),
  location: t('Location'),
  avatar: t('Avatar'),
  banner: t('Banner'),
};
const PICTURES = ['avatar', 'banner'] as const;

type Name = keyof typeof LABELS;

const isPicture = (name: Name): boolean => PICTURES.some((kind) => kind === name);

/** A picture by its address, unless it is a drawn one. */
function show(profile: Pick<AuthUser, Name>, name: Name): string {
  const text = profile[name] ?? '';
  return isPicture(name) && !text.endsWith('.webp') ? '' : text;
}

/** An upload's address ends in its id. */
function idOf(url: string | undefined): string | null | undefined {
  return url === '' ? null : url?.match(/([^/]+)\.webp$/)?.[1];
}

interface Props {
  session: SignedIn;
  onSaved?(user: AuthUser): void;
}

export function ProfileForm({ session: { user, store }, onSaved }: Props): ReactNode {
  const edits = useEdits<Pick<AuthUser, Name>>(user, show, PROFILE_DRAFT);
  const { changes, base } = edits;
  const { busy, error, errors, problem, save } = useSave(Object.keys(LABELS));
  const isRenamed = tidyUsername(changes.username ?? user.username) !== user.username;
  const bind = (name: Name) => ({ label: LABELS[name], error: errors[name], ...edits.bind(name) });
  const clashes = edits.clashes(
    error,
    (name) => LABELS[name],
    (text, name) => (isPicture(name) ? picture(text) : text),
  );

  async function send(): Promise<void> {
    const { data, viewer } = await api.call('PATCH /api/profile/home/auth/user/', {
      body: { ...changes, avatar: idOf(changes.avatar), banner: idOf(changes.banner), base },
    });
    await merge(store, { viewer, entities: [{ kind: 'me', id: ONLY, value: data }] });
    edits.settle();
    toast('success', t('Profile saved.'));
    onSaved?.(data);
    outdated$.next();
  }

  return (
    <form
      aria-label={t('Profile')}
      className="grid grid-cols-1 gap-3"
      onSubmit={handleSubmit(() => save(send))}
    >
      <div className="grid grid-cols-1 items-start gap-3 sm:grid-cols-2">
        <Field dir="auto" autoComplete="nickname" {...bind('nickname')} />
        <Field
          hint={
            isRenamed
              ? t('Links to /u/{username} will lead to the new name.', { username: user.username })
              : USERNAME_RULE
          }
          autoCapitalize="none"
          autoComplete="off"
          spellCheck={false}
          {...bind('username')}
        />
      </div>
      <TextArea rows={2} {...bind('short_intro')} />
      <Field dir="auto" {...bind('location')} />
      <div className="flex flex-wrap items-center gap-2">
        {PICTURES.map((kind) => (
          <PictureField
            key={kind}
            store={store}
            kind={kind}
            url={edits.bind(kind).value}
            error={errors[kind]}
            onPick={(upload) => edits.set(kind, upload?.url ?? '')}
          />
        ))}
      </div>
      <ClashChoice open={clashes} />
      {problem && <Note problem>{problem}</Note>}
      <DialogActions>
        <DiscardButton edits={edits} />
        <OnlineButton type="submit" variant="primary" busy={busy}>
          {t('Save profile')}
        </OnlineButton>
      </DialogActions>
    </form>
  );
}
