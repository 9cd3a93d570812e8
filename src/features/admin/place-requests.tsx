import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ReplyOf } from '#domain/api/types.ts';
import { formatMoment } from '#domain/text/display.ts';
import { STAKES_STAY } from '#domain/text/messages.ts';
import { consolePersonPath } from '#domain/web/page-paths.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { TOLD_REASON } from '#src/actions/basic/forms/use-form.ts';
import { api } from '#src/queries/server.ts';
import { FlowingLines } from '#src/ui/flowing-lines.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Entries, type Entry } from './list.tsx';
import { useAnswer } from './use-answer.ts';

type Request = ReplyOf<'GET /api/admin/place-requests'>['data'][number];

function formsFor({ from, to, state }: Request): (DialogForm | false)[] {
  const form = (moved: boolean, action: string, description: string, done: string): DialogForm => ({
    title: `${action}?`,
    description,
    fields: [TOLD_REASON],
    action,
    done,
    send: ({ reason = '' }) =>
      api.call('POST /api/admin/people/{id}/place', {
        params: { id: to.id },
        body: { moved, reason },
      }),
  });
  const moving = `The GitHub account, projects, scores and prize credit of @${from.username} go to @${to.username}, and both are told. ${STAKES_STAY} Whoever has stolen a GitHub account can ask too, so try the old account’s contacts first.`;
  const undoing = `The place goes back to @${from.username}, with what it has earned since. The pool of @${to.username} closes.`;
  return [
    state === 'asked' &&
      form(false, 'Decline the request', `@${to.username} is told.`, 'Request declined.'),
    state === 'moved'
      ? form(false, 'Move the place back', undoing, 'Place moved back.')
      : form(true, 'Move the place', moving, 'Place moved.'),
  ];
}

export function placeEntry(request: Request): Entry {
  const { from, to, login, note, state, proved_at } = request;
  const link = ({ id, username }: Request['to']): ReactNode => (
    <Link href={consolePersonPath(id)} className="underline">
      @{username}
    </Link>
  );
  return {
    id: to.id,
    name: (
      <>
        From {link(from)} to {link(to)}
      </>
    ),
    tags: [state === 'moved' && 'Moved', state === 'declined' && 'Declined'],
    detail: (
      <>
        {note && (
          <p>
            “<FlowingLines text={note} />”
          </p>
        )}
        <p className="text-caption">
          Proved the GitHub account {login} · {formatMoment(Date.parse(proved_at))}
        </p>
      </>
    ),
    forms: formsFor(request),
  };
}

export function PlaceRequests(): ReactNode {
  const { value } = useAnswer('places', () => api.call('GET /api/admin/place-requests', {}));
  if (!value?.data.length) return null;
  return (
    <Panel title="Lost wallets">
      <Entries entries={value.data.map(placeEntry)} />
    </Panel>
  );
}
