import { lazy } from 'react';
import { t } from '#domain/language/t.ts';
import { api } from '#src/queries/server.ts';
import { useDialogs } from '../dialogs.tsx';
import type { DialogForm } from './form-dialog.tsx';

const FormDialog = lazy(() => import('./form-dialog.tsx'));

/** Opens the dialog in which an organiser fills in or confirms an action. */
export function useForm(): (form: DialogForm) => void {
  const dialogs = useDialogs();
  return (form) => dialogs.open(FormDialog, form);
}

export const REASON = {
  name: 'reason',
  label: t('Reason'),
  hint: t('Optional. Only organisers see it, in the audit log.'),
};

/** For an action whose deed names a subject. */
export const TOLD_REASON = {
  name: 'reason',
  label: t('Reason'),
  hint: t('The person concerned sees it. It also goes in the audit log.'),
  required: true,
};

export function hideForm(id: string): DialogForm {
  return {
    title: t('Hide this post?'),
    about: id,
    description: t('It will look deleted to everyone. You can unhide it in the console.'),
    fields: [REASON],
    action: t('Hide'),
    done: t('Post hidden.'),
    send: ({ reason }) =>
      api.call('POST /api/admin/posts/{id}/hiding', {
        params: { id },
        body: { hidden: true, reason },
      }),
  };
}
