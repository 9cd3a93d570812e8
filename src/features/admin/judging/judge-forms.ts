import type { Contest, JudgingPanel, ReplyOf } from '#domain/api/types.ts';
import { MAX_REVIEWS_EACH } from '#domain/scoring/reviews.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { api } from '#src/queries/server.ts';

export type Judge = JudgingPanel['judges'][number];
export type Issued = ReplyOf<'POST /api/admin/judging/judges'>;
type Tracks = Contest['tracks'];

const ACCOUNT = { name: 'account', label: 'Their username here' };

function trackFields(tracks: Tracks, chosen: number[] = []): NonNullable<DialogForm['fields']> {
  return tracks.map(({ id, title }) => ({
    name: `track ${id}`,
    label: title,
    type: 'checkbox',
    defaultChecked: chosen.includes(id),
  }));
}

const ticked = (tracks: Tracks, texts: Record<string, string | undefined>): number[] =>
  tracks.map(({ id }) => id).filter((id) => texts[`track ${id}`]);

export function inviteForm(tracks: Tracks, onIssued: (link: Issued) => void): DialogForm {
  return {
    title: 'Invite a judge',
    description: 'You get a link to send them. Tick their tracks, or none for all.',
    fields: [
      { name: 'name', label: 'Name', required: true },
      { ...ACCOUNT, hint: 'If they have an account, so that their conflicts are seen.' },
      ...trackFields(tracks),
    ],
    action: 'Invite',
    done: 'Judge added. Send them their link.',
    async send({ name = '', account, ...texts }) {
      const body = { name, account, track_ids: ticked(tracks, texts) };
      onIssued((await api.call('POST /api/admin/judging/judges', { body })).data);
    },
  };
}

export function renewForm(judge: Judge, onIssued: (link: Issued) => void): DialogForm {
  const { id, name, account: tied } = judge;
  return {
    title: `Make a new link for ${name}?`,
    description:
      'The old link stops working, and whoever it signed in is signed out. Their scores stay, and count.',
    fields: [
      { ...ACCOUNT, hint: 'Empty lets whoever has the link judge.', defaultValue: tied?.username },
    ],
    action: 'New link',
    done: 'Link made. Send it to them.',
    async send({ account = '' }) {
      // Unchanged, it must not untie an account that was tied while the form was open.
      const body = account === (tied?.username ?? '') ? {} : { account };
      const input = { params: { id }, body };
      onIssued((await api.call('POST /api/admin/judging/judges/{id}/link', input)).data);
    },
  };
}

export function tracksForm({ id, name, track_ids }: Judge, tracks: Tracks): DialogForm {
  return {
    title: `Tracks of ${name}`,
    description: 'Tick none for all. Their scores stay. Deal again afterwards.',
    fields: trackFields(tracks, track_ids),
    action: 'Tracks',
    confirm: 'Save',
    done: 'Tracks saved.',
    send: (texts) =>
      api.call('POST /api/admin/judging/judges/{id}/tracks', {
        params: { id },
        body: { track_ids: ticked(tracks, texts) },
      }),
  };
}

export function absenceForm({ id, name, status }: Judge): DialogForm {
  const absent = status !== 'absent';
  return {
    title: absent ? `Redeal what ${name} has not scored?` : `Is ${name} back?`,
    description: absent
      ? 'Other judges get it, and they are dealt nothing more. A score that they send later still counts.'
      : 'They can be dealt projects again.',
    action: absent ? 'Mark absent' : 'Mark back',
    done: absent ? 'Marked as absent.' : 'Marked as back.',
    send: () =>
      api.call('POST /api/admin/judging/judges/{id}/absence', { params: { id }, body: { absent } }),
  };
}

export function revokeForm({ id, name, is_counted }: Judge): DialogForm {
  const label = 'Leave their scores and comments out';
  return {
    title: `Revoke ${name}?`,
    description: 'Their link and their access end. Deal again to pass on what they leave.',
    fields: [{ name: 'drop', label, type: 'checkbox', defaultChecked: !is_counted }],
    action: 'Revoke',
    done: 'Judge revoked.',
    send: ({ drop }) =>
      api.call('POST /api/admin/judging/judges/{id}/revocation', {
        params: { id },
        body: { drop_scores: !!drop },
      }),
  };
}

export function dealForm({ reviews_each }: JudgingPanel): DialogForm {
  return {
    title: 'Deal the projects',
    description: 'Each project gets the reviews that it lacks. You can deal again at any time.',
    fields: [
      {
        name: 'reviews_each',
        label: 'Reviews for each project',
        hint: `Up to ${MAX_REVIEWS_EACH}. With two or more, judges overlap and their leans show.`,
        type: 'number',
        defaultValue: reviews_each,
        required: true,
      },
      {
        name: 'even_out',
        label: 'Even out the loads',
        hint: 'Moves reviews that nobody has started, such as to a judge who came late.',
        type: 'checkbox',
      },
    ],
    action: 'Deal',
    done: 'Projects dealt.',
    send: (texts) =>
      api.call('POST /api/admin/judging/deal', {
        body: { reviews_each: Number(texts.reviews_each), even_out: !!texts.even_out },
      }),
  };
}
