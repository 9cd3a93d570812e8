import type { Contest, InputOf, ReplyOf } from '#domain/api/types.ts';
import { plural } from '#domain/text/display.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { REASON, TOLD_REASON } from '#src/actions/basic/forms/use-form.ts';
import { api } from '#src/queries/server.ts';

export type Awards = ReplyOf<'GET /api/admin/awards'>;
export type ListedAward = Awards['data'][number];
export type Candidate = ReplyOf<'GET /api/admin/candidates'>['data'][number];

const ONCE_SETTLED = 'Once the results are settled, the money waits for an amendment.';

export function awardForm(tracks: Contest['tracks'], award?: ListedAward): DialogForm {
  const { id, winner, shares, ...saved } = award ?? {};
  return {
    title: award ? `Edit ${award.name}` : 'Add an award',
    description: 'Everyone sees the awards on offer. They are paid on top of the prize pool.',
    fields: [
      { name: 'name', label: 'Name', required: true },
      {
        name: 'amount',
        label: 'Amount',
        hint: 'In whole units of the prize. 0 makes it an honour alone.',
        type: 'number',
        min: 0,
        required: true,
      },
      {
        name: 'track_id',
        label: 'For',
        // A key that is no number would come after those that are.
        options: { 0: 'Overall', ...Object.fromEntries(tracks.map((one) => [one.id, one.title])) },
      },
      { name: 'sponsor', label: 'Sponsor', hint: 'Optional.' },
    ],
    edited: award && { saved, show: (terms, name) => String(terms[name] ?? 0) },
    action: award ? 'Edit' : 'Add award',
    confirm: 'Save',
    done: 'Award saved.',
    send({ name, amount, track_id, sponsor }, _file, own, base) {
      const body = {
        name,
        amount: amount === undefined ? undefined : Number(amount),
        track_id: track_id === undefined ? undefined : Number(track_id) || null,
        sponsor,
      };
      return id
        ? own.call('PATCH /api/admin/awards/{id}', { params: { id }, body: { ...body, base } })
        : own.call('POST /api/admin/awards', {
            body: body as InputOf<'POST /api/admin/awards'>['body'],
          });
    },
  };
}

export function deleteForm({ id, name }: ListedAward): DialogForm {
  return {
    title: `Delete ${name}?`,
    description: 'It cannot be brought back.',
    action: 'Delete',
    done: 'Award deleted.',
    send: () => api.call('DELETE /api/admin/awards/{id}', { params: { id } }),
  };
}

export function giveForm(to: Candidate, open: ListedAward[], isPublished: boolean): DialogForm {
  return {
    title: `Give an award to ${to.name}?`,
    description: isPublished
      ? `The winners are published, so everyone sees this at once. ${ONCE_SETTLED}`
      : 'Only organisers see it until you publish the winners.',
    fields: [
      {
        name: 'award',
        label: 'Award',
        options: Object.fromEntries(open.map(({ id, name }) => [id, name])),
      },
    ],
    action: 'Give award',
    done: 'The award is given.',
    send: ({ award }) =>
      api.call('POST /api/admin/awards/{id}/winner', {
        params: { id: Number(award) },
        body: { kind: to.kind, winner_id: to.id, given: true },
      }),
  };
}

export function takeForm(
  { id, name }: ListedAward,
  winner: NonNullable<ListedAward['winner']>,
  isPublished: boolean,
): DialogForm {
  return {
    title: `Take back ${name} from ${winner.name}?`,
    description: isPublished
      ? `It leaves the winners page at once. ${ONCE_SETTLED}`
      : 'They were never told of it.',
    fields: [isPublished ? TOLD_REASON : REASON],
    action: 'Take back',
    done: 'The award is taken back.',
    send: ({ reason }) =>
      api.call('POST /api/admin/awards/{id}/winner', {
        params: { id },
        body: { kind: winner.kind, winner_id: winner.id, given: false, reason },
      }),
  };
}

export function publishForm({ digest, data }: Awards): DialogForm {
  const left = data.filter(({ winner }) => !winner).length;
  return {
    title: 'Publish the winners?',
    description: `Everyone is told, judging closes, the splits are fixed, and teams get the judges’ comments. This cannot be undone.${left > 0 ? ` ${plural(left, 'award')} will show no winner until you give one.` : ''}`,
    action: 'Publish the winners',
    done: 'The winners are published.',
    send: () => api.call('POST /api/admin/publication', { body: { digest } }),
  };
}
