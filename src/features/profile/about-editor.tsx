import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { AVAILABILITY, type Availability } from '#domain/people/profile.ts';
import { ClashChoice } from '#src/actions/basic/forms/clash-choice.tsx';
import { DiscardButton } from '#src/actions/basic/forms/unsaved.tsx';
import { useEdits } from '#src/actions/basic/forms/use-edits.ts';
import { useSave } from '#src/actions/basic/forms/use-save.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { api } from '#src/queries/server.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Select, TextArea } from '#src/ui/field.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Note } from '#src/ui/states.tsx';
import { edited$ } from './profile-data.ts';

const infoResource = replyTo('GET /api/profile/home/resume/basic-info/', {});

const LABELS = { about: t('About you'), availability: t('Availability') };

function inWords(text: string, name: string): string {
  return name === 'about' ? text : AVAILABILITY[text as Availability];
}

export default function AboutEditor(props: { onSaved(): void }): ReactNode {
  const { value: saved, error, retry } = useResource(infoResource);
  const edits = useEdits(saved ?? { about: '', availability: 'none' }, undefined, {
    key: 'about',
    title: t('About you'),
    quote: inWords,
  });
  const { busy, error: refusal, errors, problem, save } = useSave(['about']);
  if (!saved) return <Unloaded error={error} retry={retry} rows={2} />;

  async function send(): Promise<void> {
    const { about, availability } = edits.changes;
    const body = {
      about,
      availability: availability as Availability | undefined,
      base: edits.base,
    };
    await api.call('PATCH /api/profile/home/resume/basic-info/', { body });
    edits.settle();
    edited$.next();
    props.onSaved();
  }

  return (
    <>
      <TextArea
        label={LABELS.about}
        className="min-h-24"
        error={errors.about}
        {...edits.bind('about')}
        onSend={() => save(send)}
      />
      <Select label={LABELS.availability} {...edits.bind('availability')}>
        {Object.entries(AVAILABILITY).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </Select>
      <ClashChoice open={edits.clashes(refusal, (name) => LABELS[name], inWords)} />
      {problem && <Note problem>{problem}</Note>}
      <div className="flex justify-end gap-2">
        <DiscardButton edits={edits} />
        <OnlineButton variant="primary" busy={busy} onClick={() => save(send)}>
          {t('Save')}
        </OnlineButton>
      </div>
    </>
  );
}
