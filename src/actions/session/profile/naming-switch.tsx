import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { useSave } from '#src/actions/basic/forms/use-save.ts';
import { api } from '#src/queries/server.ts';
import { useSession } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Switch } from '#src/ui/controls.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Note } from '#src/ui/states.tsx';

const PATH = '/api/profile/social/visit-settings/';
const settingsResource = replyTo(`GET ${PATH}`, {});

/** Whether the viewer is named to the people whose profiles they open. */
export function NamingSwitch(): ReactNode {
  const store = useSession()?.store;
  const { value, error, retry } = useResource(settingsResource);
  const { problem, save } = useSave();
  if (!value || !store) return <Unloaded error={error} retry={retry} rows={1} />;

  const choose = (is_named: boolean): Promise<void> =>
    api.call(`PATCH ${PATH}`, { body: { is_named } }).then(() => settingsResource.load(store, api));

  return (
    <div className="grid grid-cols-1 gap-1">
      <Switch
        className="-mx-2 justify-self-start"
        label={t('Show my name to people I visit')}
        value={value.is_named}
        onChange={(isNamed) => save(() => choose(isNamed))}
      />
      <p className="text-caption text-muted">
        {value.is_named
          ? t('Turning this off takes you off everyone’s list of visitors.')
          : t('When you open a profile, its owner sees only one more view.')}
      </p>
      {problem && <Note problem>{problem}</Note>}
    </div>
  );
}
