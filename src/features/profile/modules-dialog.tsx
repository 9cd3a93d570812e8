import { type ReactNode, useState } from 'react';
import { t } from '#domain/language/t.ts';
import type { Section } from '#domain/people/profile.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { useSave } from '#src/actions/basic/forms/use-save.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { api } from '#src/queries/server.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Button } from '#src/ui/button.tsx';
import { Switch } from '#src/ui/controls.tsx';
import { Dialog, DialogActions } from '#src/ui/dialog.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Note } from '#src/ui/states.tsx';
import { edited$, SECTION_TITLES } from './profile-data.ts';

const configResource = replyTo('GET /api/profile/profile-module/config/', {});

export default function ModulesDialog(): ReactNode {
  const { close } = useDialogs();
  const { value: saved, error, retry } = useResource(configResource);
  const [body, setBody] = useState<Partial<Record<Section, boolean>>>({});
  const { busy, problem, save } = useSave();

  async function send(): Promise<void> {
    await api.call('PATCH /api/profile/profile-module/config/', { body });
    edited$.next();
    close();
  }

  return (
    <Dialog
      title={t('Choose modules')}
      description={t(
        'Others see the ones that are on. Your projects, build index and pool always show.',
      )}
      onClose={close}
    >
      {saved ? (
        <div className="-mx-2 grid justify-items-start">
          {(Object.keys(SECTION_TITLES) as Section[]).map((section) => (
            <Switch
              key={section}
              label={SECTION_TITLES[section]}
              value={body[section] ?? saved[section]}
              onChange={(isShown) => setBody({ ...body, [section]: isShown })}
            />
          ))}
        </div>
      ) : (
        <Unloaded error={error} retry={retry} />
      )}
      {problem && <Note problem>{problem}</Note>}
      <DialogActions>
        <Button onClick={close}>{t('Cancel')}</Button>
        <OnlineButton variant="primary" busy={busy} onClick={() => save(send)}>
          {t('Save')}
        </OnlineButton>
      </DialogActions>
    </Dialog>
  );
}
