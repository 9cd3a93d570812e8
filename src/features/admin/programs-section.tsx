import type { ReactNode } from 'react';
import type { EditBase, InputOf, Program } from '#domain/api/types.ts';
import { IMAGE_TYPES } from '#domain/feed/post.ts';
import { formatStart } from '#domain/text/display.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { Note } from '#src/ui/states.tsx';
import { type Entry, List } from './list.tsx';
import { localTime } from './local-time.ts';
import { uploadChosen } from './upload-chosen.ts';

type NewProgram = InputOf<'POST /api/admin/programs'>['body'];

function show(program: EditBase, name: string): string {
  const text = String(program[name === 'image_id' ? 'image_url' : name]);
  return name === 'start' ? localTime(text) : text;
}

function programForm(program?: Program): DialogForm {
  return {
    title: program ? `Edit ${program.title}` : 'Add a program',
    description: 'A workshop, a grant or an event, shown in the Programs tab.',
    fields: [
      { name: 'title', label: 'Title', required: true },
      { name: 'description', label: 'Description', rows: 4 },
      {
        name: 'start',
        label: 'Start',
        hint: 'In this device’s time zone.',
        type: 'datetime-local',
        required: true,
      },
      { name: 'link', label: 'Link', required: true },
      {
        name: 'image_id',
        label: 'Image',
        hint: program ? 'Choose one to replace it.' : 'Without one, a cover is drawn.',
        type: 'file',
        accept: IMAGE_TYPES.join(),
      },
    ],
    edited: program && { saved: program, show },
    action: program ? 'Edit' : 'Add program',
    confirm: 'Save',
    done: 'Program saved.',
    async send({ title, description, start, link }, file, own, base) {
      const image_id = file && (await uploadChosen(own, file));
      const body = { title, description, start: start && new Date(start).toJSON(), link, image_id };
      await (program
        ? own.call('PATCH /api/admin/programs/{id}', {
            params: { id: program.id },
            body: { ...body, base },
          })
        : own.call('POST /api/admin/programs', { body: body as NewProgram }));
    },
  };
}

function entryOf(program: Program): Entry {
  const { id, title, image_url, start, link } = program;
  const remove: DialogForm = {
    title: `Delete ${title}?`,
    description: 'It cannot be brought back.',
    action: 'Delete',
    done: 'Program deleted.',
    send: () => api.call('DELETE /api/admin/programs/{id}', { params: { id } }),
  };
  return {
    id,
    picture: <img src={image_url} alt="" className="h-10 w-16 shrink-0 rounded-lg object-cover" />,
    name: title,
    detail: `${formatStart(Date.parse(start))} · ${new URL(link).host}`,
    forms: [programForm(program), remove],
  };
}

export function ProgramsSection(): ReactNode {
  const isOn = useContest().contest_program_enabled;
  return (
    <List
      title="Programs"
      add={programForm()}
      load={(query) => api.call('GET /api/admin/programs', { query })}
      entryOf={entryOf}
      empty="No programs yet."
    >
      {!isOn && (
        <div className="mb-3">
          <Note>The Programs tab is off. Switch it on under Campaign.</Note>
        </div>
      )}
    </List>
  );
}
