import { type ReactNode, useState } from 'react';
import { AVAILABILITY, type Availability } from '#domain/people/profile.ts';
import { useSave } from '#src/actions/basic/forms/use-save.ts';
import { api } from '#src/queries/server.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Button } from '#src/ui/button.tsx';
import { Select, TextArea } from '#src/ui/field.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Note } from '#src/ui/states.tsx';
import { edited$ } from './profile-data.ts';

const infoResource = replyTo('GET /api/profile/home/resume/basic-info/', {});

export default function AboutEditor(props: { onSaved(): void }): ReactNode {
  const { value: saved, error, retry } = useResource(infoResource);
  const [body, setBody] = useState<{ about?: string; availability?: Availability }>({});
  const { busy, errors, problem, save } = useSave(['about']);
  if (!saved) return <Unloaded failed={!!error} retry={retry} rows={2} />;

  async function send(): Promise<void> {
    await api.call('PATCH /api/profile/home/resume/basic-info/', { body });
    edited$.next();
    props.onSaved();
  }

  return (
    <>
      <TextArea
        label="About you"
        className="min-h-24"
        value={body.about ?? saved.about}
        error={errors.about}
        onChange={({ target }) => setBody({ ...body, about: target.value })}
        onSend={() => save(send)}
      />
      <Select
        label="Availability"
        value={body.availability ?? saved.availability}
        onChange={({ target }) => setBody({ ...body, availability: target.value as Availability })}
      >
        {Object.entries(AVAILABILITY).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </Select>
      {problem && <Note problem>{problem}</Note>}
      <Button variant="primary" className="justify-self-end" busy={busy} onClick={() => save(send)}>
        Save
      </Button>
    </>
  );
}
