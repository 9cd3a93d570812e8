import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { TOLD_REASON } from '#src/actions/basic/forms/use-form.ts';
import { api } from '#src/queries/server.ts';

export function commentForm(id: string, hidden: boolean): DialogForm {
  const action = hidden ? 'Remove' : 'Bring back';
  return {
    title: `${action} this comment?`,
    description: hidden
      ? 'It will look deleted to everyone. You can bring it back in the console, under Posts.'
      : 'It shows under its post again, unless its author is banned.',
    about: id,
    fields: [TOLD_REASON],
    action,
    done: hidden ? 'Comment removed.' : 'Comment brought back.',
    send: ({ reason = '' }) =>
      api.call('POST /api/admin/comments/{id}/hiding', {
        params: { id },
        body: { hidden, reason },
      }),
  };
}
