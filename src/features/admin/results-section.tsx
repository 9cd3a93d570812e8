import type { ReactNode } from 'react';
import type { ReplyOf } from '#domain/api/types.ts';
import { formatMoment } from '#domain/text/display.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { REASON, useForm } from '#src/actions/basic/forms/use-form.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { serverChanged$ } from '#src/signals.ts';
import { Button } from '#src/ui/button.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Note } from '#src/ui/states.tsx';
import { Sheets } from './sheets.tsx';
import { Unanswered } from './unanswered.tsx';
import { useAnswer } from './use-answer.ts';
import { Versions } from './versions.tsx';

type Results = ReplyOf<'GET /api/admin/results'>;

function endForm(name: string): DialogForm {
  return {
    title: 'End the contest now?',
    description:
      'This is done on the chain and cannot be undone. Rewards stop, and so do staking, joining and submitting. Unstaking and claiming stay open.',
    fields: [{ name: 'confirmation', label: `Type “${name}” to confirm`, required: true }, REASON],
    action: 'End the contest',
    done: 'The contest is being ended.',
    send: ({ confirmation = '', reason }) =>
      api.call('POST /api/admin/end', { body: { confirmation, reason } }),
  };
}

function settleForm({ digest, doubts }: Results): DialogForm {
  const acceptance = {
    name: 'accept_doubts',
    label: 'These results are not final',
    hint: doubts.join(' '),
    options: { no: 'Settle only if they are final', yes: 'Settle them as they stand' },
  };
  return {
    title: 'Settle the results?',
    description:
      'The standings, the ledger and the payouts are frozen as they are shown. Only an amendment changes them. Whoever has given no payout address keeps their share, and can still give one.',
    fields: doubts.length > 0 ? [acceptance, REASON] : [REASON],
    action: 'Settle the results',
    done: 'The results are settled.',
    send: ({ reason, accept_doubts }) =>
      api.call('POST /api/admin/settlement', {
        body: { digest, reason, accept_doubts: accept_doubts === 'yes' },
      }),
  };
}

export function ResultsSection(): ReactNode {
  const { name, ended_at } = useContest();
  const ask = useForm();
  const { value, ...loader } = useAnswer(
    'results',
    () => api.call('GET /api/admin/results', {}),
    serverChanged$,
  );
  if (!value) return <Unanswered {...loader} />;
  const when = (iso: string | null): string => (iso ? formatMoment(Date.parse(iso)) : '');
  const stages: Record<Results['stage'], [title: string, text: string, next?: DialogForm]> = {
    ongoing: [
      'The contest is running',
      `It ends by itself on ${when(ended_at)}. The results below are provisional.`,
      endForm(name),
    ],
    ending: ['The contest is being ended', 'The transaction is on its way to the chain.'],
    claiming: [
      'The contest has ended',
      `Missions can be claimed until ${when(value.claims_close_at)}. You can settle after that.`,
    ],
    review: [
      'Claims have closed',
      'Review each sheet, exclude whoever should not be paid, then settle.',
      settleForm(value),
    ],
    settled: [
      'The results are settled',
      `They were frozen on ${when(value.settled_at)}. Buildstake sends no prize money: pay what the Payments sheet shows as due, and mark it as paid under Prizes.`,
    ],
  };
  const [title, text, next] = stages[value.stage];
  return (
    <div className="grid grid-cols-1 gap-4">
      <Panel title={title}>
        <div className="flex flex-wrap items-center justify-between gap-3">
          <p className="text-muted">{text}</p>
          {next && <Button onClick={() => ask(next)}>{next.action}</Button>}
        </div>
      </Panel>
      {value.stage === 'review' &&
        value.doubts.map((doubt) => (
          <Note key={doubt} problem>
            Not final: {doubt}
          </Note>
        ))}
      <Versions {...value} />
      <Sheets key={value.versions.length} {...value} />
    </div>
  );
}
