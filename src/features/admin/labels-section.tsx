import type { ReactNode } from 'react';
import type { Topic } from '#domain/api/types.ts';
import { TAG_ICONS, TOPIC_ICONS } from '#domain/contest/console.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { api } from '#src/queries/server.ts';
import { labelIcon } from '#src/ui/label-icons.ts';
import { inWords } from './in-words.ts';
import { type Entry, List } from './list.tsx';

const EARNED = {
  contract: 'Earned by verifying a contract',
  repo: 'Earned by verifying a repository',
};

function addForm<Icon extends string>(
  noun: string,
  description: string,
  icons: readonly Icon[],
  send: (body: { name: string; icon: Icon }) => Promise<unknown>,
): DialogForm {
  const options = Object.fromEntries(icons.map((icon) => [icon, inWords(icon)]));
  return {
    title: `Add a ${noun}`,
    description,
    fields: [
      { name: 'name', label: 'Name', required: true },
      { name: 'icon', label: 'Icon', options },
    ],
    action: `Add ${noun}`,
    done: inWords(`${noun} added.`),
    send: ({ name = '', icon }) => send({ name, icon: icon as Icon }),
  };
}

function entryOf({ name, icon }: Topic, description: string, send: DialogForm['send']): Entry {
  const Icon = labelIcon(icon);
  const remove = {
    title: `Delete “${name}”?`,
    description,
    action: 'Delete',
    done: 'Deleted.',
    send,
  };
  return { id: name, picture: <Icon className="text-muted" />, name, forms: [remove] };
}

export function LabelsSection(): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
      <List
        title="Official tags"
        add={addForm(
          'tag',
          'You can then give it to projects, under Projects.',
          TAG_ICONS,
          (body) => api.call('POST /api/admin/tags', { body }),
        )}
        load={() => api.call('GET /api/admin/tags', {})}
        entryOf={({ id, earned_by, ...tag }) => ({
          ...entryOf(tag, 'Projects that have it lose it.', () =>
            api.call('DELETE /api/admin/tags/{id}', { params: { id } }),
          ),
          ...(earned_by && { detail: EARNED[earned_by], forms: [] }),
        })}
        empty="No tags yet."
      />
      <List
        title="Topics"
        add={addForm('topic', 'Anyone can choose it for a post.', TOPIC_ICONS, (body) =>
          api.call('POST /api/admin/topics', { body }),
        )}
        load={() => api.call('GET /api/topics', {})}
        entryOf={(topic) =>
          entryOf(topic, 'Its posts stay, without a topic.', () =>
            api.call('DELETE /api/admin/topics', { query: { name: topic.name } }),
          )
        }
        empty="No topics yet."
      />
    </div>
  );
}
