import { type ReactNode, useState } from 'react';
import type { AuthUser } from '#domain/api/types.ts';
import type { PictureKind } from '#domain/people/profile.ts';
import { tidyUsername, USERNAME_RULE } from '#domain/people/username.ts';
import { useSave } from '#src/actions/basic/forms/use-save.ts';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { outdated$ } from '#src/signals.ts';
import { merge, ONLY } from '#src/store/cache/cache.ts';
import { Button } from '#src/ui/button.tsx';
import { Field, TextArea } from '#src/ui/field.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { Note } from '#src/ui/states.tsx';
import { toast } from '#src/ui/toast.ts';
import { type Picked, PictureField } from './picture-field.tsx';

const TEXTS = ['nickname', 'username', 'short_intro', 'location'] as const;
const PICTURES = ['avatar', 'banner'] as const;

type Text = (typeof TEXTS)[number];

interface Props {
  session: SignedIn;
  onSaved?(user: AuthUser): void;
}

/** Sends only what was touched, so it undoes nothing that another device changed. */
export function ProfileForm({ session: { user, store }, onSaved }: Props): ReactNode {
  const [typed, setTyped] = useState<Partial<Record<Text, string>>>({});
  const [picked, setPicked] = useState<Partial<Record<PictureKind, Picked>>>({});
  const { busy, errors, problem, save } = useSave([...TEXTS, ...PICTURES]);
  const isRenamed = tidyUsername(typed.username ?? user.username) !== user.username;

  const bind = (name: Text) => ({
    value: typed[name] ?? user[name],
    error: errors[name],
    onChange: ({ target }: { target: { value: string } }) =>
      setTyped({ ...typed, [name]: target.value }),
  });

  async function send(): Promise<void> {
    const idOf = (kind: PictureKind) => (picked[kind] === null ? null : picked[kind]?.id);
    const { data, viewer } = await api.call('PATCH /api/profile/home/auth/user/', {
      body: { ...typed, avatar: idOf('avatar'), banner: idOf('banner') },
    });
    await merge(store, { viewer, entities: [{ kind: 'me', id: ONLY, value: data }] });
    setTyped({});
    setPicked({});
    toast('success', 'Profile saved.');
    onSaved?.(data);
    outdated$.next();
  }

  return (
    <form
      aria-label="Profile"
      className="grid grid-cols-1 gap-3"
      onSubmit={handleSubmit(() => save(send))}
    >
      <div className="grid grid-cols-1 items-start gap-3 sm:grid-cols-2">
        <Field label="Nickname" dir="auto" autoComplete="nickname" {...bind('nickname')} />
        <Field
          label="Username"
          hint={isRenamed ? `Links to /u/${user.username} will lead to the new name.` : USERNAME_RULE}
          autoCapitalize="none"
          autoComplete="off"
          spellCheck={false}
          {...bind('username')}
        />
      </div>
      <TextArea label="Short intro" rows={2} {...bind('short_intro')} />
      <Field label="Location" dir="auto" {...bind('location')} />
      <div className="flex flex-wrap items-center gap-2">
        {PICTURES.map((kind) => (
          <PictureField
            key={kind}
            store={store}
            kind={kind}
            current={user[kind]?.endsWith('.webp') ? user[kind] : null}
            picked={picked[kind]}
            error={errors[kind]}
            onPick={(picture) => setPicked((before) => ({ ...before, [kind]: picture }))}
          />
        ))}
      </div>
      {problem && <Note problem>{problem}</Note>}
      <Button type="submit" variant="primary" busy={busy} className="sm:justify-self-end">
        Save profile
      </Button>
    </form>
  );
}
