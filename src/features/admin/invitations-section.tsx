import type { ReactNode } from 'react';
import type { ReplyOf } from '#domain/api/types.ts';
import { formatCount, formatMoment } from '#domain/text/display.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { announceChange, useSave } from '#src/actions/basic/forms/use-save.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { Switch } from '#src/ui/controls.tsx';
import { copyText } from '#src/ui/copy-text.ts';
import { FieldError } from '#src/ui/field.tsx';
import { inWords } from './in-words.ts';
import { type Entry, List } from './list.tsx';

const ISSUE: DialogForm = {
  title: 'Issue an invitation code',
  description: 'Anyone who has the code can join, until it is used up, expires or is revoked.',
  fields: [
    { name: 'note', label: 'Note', hint: 'Who it is for. Only organisers see it.' },
    { name: 'max_uses', label: 'Uses', type: 'number', defaultValue: 1, required: true },
    { name: 'valid_days', label: 'Days valid', type: 'number', hint: 'Empty for no end.' },
  ],
  action: 'Issue a code',
  done: 'Code issued.',
  send: ({ note, max_uses, valid_days }) =>
    api.call('POST /api/admin/invitations', {
      body: {
        note,
        max_uses: Number(max_uses),
        valid_days: valid_days ? Number(valid_days) : undefined,
      },
    }),
};

function entryOf(invitation: ReplyOf<'POST /api/admin/invitations'>): Entry {
  const { id, code, note, uses, max_uses, expires_at, status } = invitation;
  const isActive = status === 'active';
  const facts = [
    note,
    `${formatCount(uses)} of ${formatCount(max_uses)} used`,
    expires_at && `until ${formatMoment(Date.parse(expires_at))}`,
  ];
  const link = `${location.origin}${PAGE_PATHS.community}?code=${code}`;
  return {
    id,
    name: <code className="select-all">{code}</code>,
    tags: [!isActive && inWords(status)],
    detail: (
      <>
        <span className="me-3">{facts.filter(Boolean).join(' · ')}</span>
        {isActive && (
          <button
            type="button"
            className="text-accent-text underline"
            onClick={() => copyText(link, 'URL copied')}
          >
            Copy link
          </button>
        )}
      </>
    ),
    forms: [
      isActive && {
        title: `Revoke ${code}?`,
        description: 'It admits nobody else. Those who joined with it stay.',
        action: 'Revoke',
        done: 'Code revoked.',
        send: () => api.call('DELETE /api/admin/invitations/{id}', { params: { id } }),
      },
    ],
  };
}

export function InvitationsSection(): ReactNode {
  const { is_invite_only } = useContest();
  const { problem, save } = useSave();
  const turn = (on: boolean) =>
    api
      .call('POST /api/admin/switches/{name}', { params: { name: 'invite_only' }, body: { on } })
      .then(() => announceChange(`The contest is ${on ? 'invite-only' : 'open'}.`));
  return (
    <List
      title="Invitations"
      add={ISSUE}
      load={(query) => api.call('GET /api/admin/invitations', { query })}
      entryOf={entryOf}
      empty="No codes yet."
    >
      <div className="mb-3 -ms-2 flex flex-wrap items-center gap-x-2">
        <Switch
          label="Invite-only"
          value={is_invite_only}
          onChange={(on) => save(() => turn(on))}
        />
        <p className="ms-2 text-muted">
          {is_invite_only
            ? 'Joining the community or the whitelist takes a code. Anyone can still browse and stake.'
            : 'Anyone can join, and no code is asked for.'}
        </p>
      </div>
      <FieldError>{problem}</FieldError>
    </List>
  );
}
