import { type ChangeEvent, type ReactNode, useState } from 'react';
import { type DetailKind, PRIVATE_DETAILS } from '#domain/people/account.ts';
import { Form } from '#src/actions/basic/forms/form.tsx';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { toast } from '#src/ui/toast.ts';

const KINDS = {
  contacts: { title: 'Private contacts', path: '/api/profile/users/private-contacts/' },
  extra: { title: 'Extra info', path: '/api/passport/user-extra-info/' },
} as const;

export function PrivateDetails(props: { session: SignedIn; kind: DetailKind }): ReactNode {
  const { store } = props.session;
  const { title, path } = KINDS[props.kind];
  const resource = replyTo(`GET ${path}`, {});
  const { value: saved, error, retry } = useResource(resource);
  // Only these are sent: the others may come from a cached reply that another device has outdated.
  const [typed, setTyped] = useState<Record<string, string>>({});
  const fields = Object.entries(PRIVATE_DETAILS[props.kind]).map(([name, label]) => {
    const value = typed[name] ?? saved?.[name] ?? '';
    const onChange = ({ target }: ChangeEvent<HTMLInputElement>) =>
      setTyped({ ...typed, [name]: target.value });
    return [name, { label, dir: 'auto', value, onChange }] as const;
  });

  async function save(): Promise<void> {
    await api.call(`POST ${path}`, { body: typed });
    toast('success', `${title} saved.`);
    await resource.load(store, api);
    // What was typed during the request is not saved yet.
    setTyped((now) =>
      Object.fromEntries(Object.entries(now).filter(([name, text]) => text !== typed[name])),
    );
  }

  return (
    <Panel title={title} aside="For you and the organiser">
      {saved ? (
        <Form fields={Object.fromEntries(fields)} action="Save" onSubmit={save} />
      ) : (
        <Unloaded failed={!!error} retry={retry} />
      )}
    </Panel>
  );
}
