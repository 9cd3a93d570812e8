import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { type DetailKind, PRIVATE_DETAILS } from '#domain/people/account.ts';
import { ClashChoice } from '#src/actions/basic/forms/clash-choice.tsx';
import { Form } from '#src/actions/basic/forms/form.tsx';
import { useEdits } from '#src/actions/basic/forms/use-edits.ts';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { toast } from '#src/ui/toast.ts';

const KINDS = {
  contacts: { title: t('Private contacts'), path: '/api/profile/users/private-contacts/' },
  extra: { title: t('Extra info'), path: '/api/passport/user-extra-info/' },
} as const;

export function PrivateDetails(props: { session: SignedIn; kind: DetailKind }): ReactNode {
  const { store } = props.session;
  const { title, path } = KINDS[props.kind];
  const resource = replyTo(`GET ${path}`, {});
  const { value: saved, error, retry } = useResource(resource);
  const edits = useEdits<Record<string, string>>(saved ?? {}, undefined, {
    key: path,
    title,
    isPrivate: true,
  });
  const labels: Record<string, string> = PRIVATE_DETAILS[props.kind];
  const fields = Object.entries(labels).map(
    ([name, label]) => [name, { label, dir: 'auto', ...edits.bind(name) }] as const,
  );

  async function save(): Promise<void> {
    // The names of the fields are data, so the body's type knows them only as an index of texts.
    await api.call(`POST ${path}`, { body: { ...edits.changes, base: edits.base as never } });
    toast('success', t('{title} saved.', { title }));
    await resource.load(store, api);
    edits.settle();
  }

  return (
    <Panel title={title} aside={t('For you and the organiser')}>
      {saved ? (
        <Form
          fields={Object.fromEntries(fields)}
          action={t('Save')}
          onSubmit={save}
          explain={(refusal) => (
            <ClashChoice open={edits.clashes(refusal, (name) => labels[name] ?? name)} />
          )}
        />
      ) : (
        <Unloaded error={error} retry={retry} />
      )}
    </Panel>
  );
}
