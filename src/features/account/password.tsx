import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { FIELDS, Form } from '#src/actions/basic/forms/form.tsx';
import { api } from '#src/queries/server.ts';
import { Panel } from '#src/ui/panel.tsx';
import { toast } from '#src/ui/toast.ts';

interface Props {
  isSet: boolean;
  reload(): Promise<void>;
}

export function Password({ isSet, reload }: Props): ReactNode {
  const old_password = {
    ...FIELDS.password,
    label: t('Current password'),
    hint: t('If you have forgotten it, sign out and reset it by mail.'),
  };
  const password1 = FIELDS.newPassword;

  async function change(body: { password1: string }, form: HTMLFormElement): Promise<void> {
    await api.call('POST /api/passport/password/change/', { body });
    form.reset();
    toast('success', t('Password saved. Your other devices are signed out.'));
    await reload();
  }

  return (
    <Panel title={t('Password')}>
      {isSet ? (
        <Form
          fields={{ old_password, password1 }}
          action={t('Change password')}
          onSubmit={change}
        />
      ) : (
        <Form fields={{ password1 }} action={t('Set a password')} onSubmit={change} />
      )}
    </Panel>
  );
}
