import type { Contest } from '#domain/api/types.ts';
import { indexWeeksAt, weekStartOf } from '#domain/scoring/index-weeks.ts';
import { dateOf, WEEK } from '#domain/time.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { TOLD_REASON } from '#src/actions/basic/forms/use-form.ts';
import { api, serverNow } from '#src/queries/server.ts';

/** Those of the index and those of the contest, newest first. */
function weeksOf({ started_at, ended_at }: Contest): Record<string, string> {
  const until = Math.min(serverNow(), Date.parse(ended_at) - 1);
  const first = Math.min(...indexWeeksAt(until), weekStartOf(Date.parse(started_at)));
  const weeks: Record<string, string> = {};
  for (let start = weekStartOf(until); start >= first; start -= WEEK) {
    weeks[dateOf(start)] = `From Monday ${dateOf(start)}, UTC`;
  }
  return weeks;
}

/** `id` is a builder's user id, or a project's number. */
export function rereadForm(contest: Contest, id: string | number, name: string): DialogForm {
  return {
    title: `Read a week of ${name} again?`,
    description:
      'It is scored from what GitHub and the chain show now, by today’s rules, even if it is frozen. The score can fall as well as rise.',
    fields: [
      { name: 'week_start', label: 'Week', options: weeksOf(contest) },
      {
        name: 'undo',
        type: 'checkbox',
        label: 'Undo this instead',
        hint: 'Puts back the score that it had before it was first read again.',
      },
      TOLD_REASON,
    ],
    action: 'Read a week again',
    confirm: 'Confirm',
    done: 'The score will follow shortly.',
    send({ week_start = '', undo, reason = '' }) {
      const body = { week_start, undo: !!undo, reason };
      return typeof id === 'string'
        ? api.call('POST /api/admin/people/{id}/reread', { params: { id }, body })
        : api.call('POST /api/admin/projects/{id}/reread', { params: { id }, body });
    },
  };
}
