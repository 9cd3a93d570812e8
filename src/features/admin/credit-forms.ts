import type { ReplyOf } from '#domain/api/types.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { TOLD_REASON } from '#src/actions/basic/forms/use-form.ts';
import { api } from '#src/queries/server.ts';

export type Credit = ReplyOf<'GET /api/admin/credits'>['data'][number];

const ONCE_SETTLED = 'Once the results are settled, this waits for an amendment.';

export function grantForm({ id, username }: { id: string; username: string }): DialogForm {
  return {
    title: `Grant prize credit to @${username}?`,
    description: `It counts like a mission’s, and pays no BP. To undo it, void it under Prizes. ${ONCE_SETTLED}`,
    fields: [
      {
        name: 'amount',
        label: 'Amount',
        hint: 'In whole units of the prize.',
        type: 'number',
        min: 1,
        required: true,
      },
      TOLD_REASON,
    ],
    action: 'Grant credit',
    done: 'The credit is granted.',
    send: ({ amount, reason = '' }) =>
      api.call('POST /api/admin/people/{id}/credits', {
        params: { id },
        body: { amount: Number(amount), reason },
      }),
  };
}

export function voidForm({
  user,
  credit,
  voided,
}: Pick<Credit, 'user' | 'credit' | 'voided'>): DialogForm {
  const action = voided ? 'Restore credit' : 'Void credit';
  return {
    title: `${voided ? 'Restore' : 'Void'} this credit of @${user.username}?`,
    description: `${voided ? 'It counts towards their share again.' : 'It no longer counts towards their share. They keep any BP.'} ${ONCE_SETTLED}`,
    fields: [TOLD_REASON],
    action,
    done: `The credit is ${voided ? 'restored' : 'void'}.`,
    send: ({ reason = '' }) =>
      api.call('POST /api/admin/people/{id}/credits/voiding', {
        params: { id: user.id },
        body: { credit, voided: !voided, reason },
      }),
  };
}
