import type { ReactNode } from 'react';
import type { ReplyOf } from '#domain/api/types.ts';
import { STATUSES } from '#domain/scoring/status.ts';
import { formatCount, formatExactAmount, formatMoment } from '#domain/text/display.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { TOLD_REASON, useForm } from '#src/actions/basic/forms/use-form.ts';
import { usePageTexts } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { serverChanged$ } from '#src/signals.ts';
import { Button } from '#src/ui/button.tsx';
import { Figure, Stat } from '#src/ui/figure.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Note } from '#src/ui/states.tsx';
import { type Credit, voidForm } from './credit-forms.ts';
import { type Entry, SearchList } from './list.tsx';
import { Unanswered } from './unanswered.tsx';
import { useAnswer } from './use-answer.ts';

type Payee = ReplyOf<'GET /api/admin/payments'>['data'][number];

const FIGURES = 'flex flex-wrap gap-x-10 gap-y-3';

const exact = (wei: string): string => formatExactAmount(BigInt(wei));

function paidForm(amount: string, unit: string, payee?: Payee): DialogForm {
  const who = payee ? `@${payee.username}` : 'everyone who has given an address';
  return {
    title: `Mark ${exact(amount)} ${unit} as paid?`,
    description: `This records that you sent what is due to ${who}. It sends no money.`,
    fields: [
      {
        name: 'reference',
        label: 'Reference',
        hint: 'Such as the transaction’s hash. The payee sees it.',
        required: true,
      },
    ],
    action: payee ? 'Mark as paid' : 'Mark all as paid',
    done: 'Marked as paid.',
    send: ({ reference = '' }) =>
      api.call('POST /api/admin/payments', {
        body: { user_id: payee?.user_id, amount, reference },
      }),
  };
}

function undoForm({ id, amount }: Payee['payments'][number], unit: string): DialogForm {
  return {
    title: `Take back the mark for ${exact(amount)} ${unit}?`,
    description: 'It counts as unpaid again.',
    fields: [TOLD_REASON],
    action: 'Undo the mark',
    done: 'The mark is taken back.',
    send: ({ reason = '' }) =>
      api.call('POST /api/admin/payments/{id}/undo', { params: { id }, body: { reason } }),
  };
}

function payeeEntry(payee: Payee, unit: string, isSettled: boolean): Entry {
  const { user_id, username, status, address, owed, due, overpaid, payments } = payee;
  const last = payments.at(-1);
  return {
    id: user_id,
    name: `${exact(owed)} ${unit} to @${username}`,
    tags: [
      status !== 'competing' && STATUSES[status],
      !!last && (due === '0' ? 'Paid' : `${exact(due)} due`),
      overpaid !== '0' && `${exact(overpaid)} overpaid`,
    ],
    detail: (
      <>
        {address ?? 'No payout address'}
        {payments.map(({ id, amount, reference, paid_at }) => (
          <p key={id}>
            Paid {exact(amount)} on {formatMoment(Date.parse(paid_at))}: <bdi>{reference}</bdi>
          </p>
        ))}
      </>
    ),
    forms: [!!last && undoForm(last, unit), isSettled && due !== '0' && paidForm(due, unit, payee)],
  };
}

function creditEntry(row: Credit, unit: string): Entry {
  const { user, credit, amount, is_granted, voided, note, at } = row;
  const facts = [!is_granted && credit.replaceAll('_', ' '), formatMoment(Date.parse(at)), note];
  return {
    id: user.id + credit,
    name: `${formatCount(amount)} ${unit} for @${user.username}`,
    tags: [is_granted && 'Granted', voided && 'Void'],
    detail: <bdi>{facts.filter(Boolean).join(' · ')}</bdi>,
    forms: [voidForm(row)],
  };
}

export function PrizesSection(): ReactNode {
  const { prize_total, prize_currency: unit } = usePageTexts();
  const ask = useForm();
  const { value, ...loader } = useAnswer(
    'prizes',
    () => api.call('GET /api/admin/prizes', {}),
    serverChanged$,
  );
  if (!value) return <Unanswered {...loader} />;
  const { cost, payable, is_settled } = value;
  const stats = (figures: Record<string, string>): ReactNode =>
    Object.entries(figures).map(([label, figure]) => (
      <Stat key={label} label={label}>
        <Figure className="text-stat" value={figure} unit={unit} />
      </Stat>
    ));
  return (
    <div className="grid grid-cols-1 gap-4">
      <Panel title="Totals" aside={is_settled ? 'As settled' : 'So far'}>
        <div className="flex flex-wrap items-center justify-between gap-3">
          <dl className={FIGURES}>
            {stats({ Owed: exact(value.owed), Paid: exact(value.paid), Due: exact(value.due) })}
          </dl>
          {is_settled && payable !== '0' && (
            <Button onClick={() => ask(paidForm(payable, unit))}>Mark all as paid</Button>
          )}
        </div>
      </Panel>
      {!is_settled && (
        <Panel title="What missions may cost">
          <div className="grid grid-cols-1 gap-3">
            <dl className={FIGURES}>
              {stats({
                Expected: formatCount(cost.expected),
                Greatest: formatCount(cost.greatest),
                Pool: formatCount(prize_total),
              })}
            </dl>
            <p className="text-muted">
              That is {cost.basis}. To cap what one person earns, set prize.max_per_person in the
              settings file.
            </p>
            {cost.warning && <Note problem>{cost.warning}</Note>}
          </div>
        </Panel>
      )}
      <SearchList
        title="Payees"
        placeholder="Name or wallet"
        flaggedLabel="Still due"
        load={(query) => api.call('GET /api/admin/payments', { query })}
        entryOf={(payee) => payeeEntry(payee, unit, is_settled)}
      />
      <SearchList
        title="Credits"
        placeholder="Name or wallet"
        flaggedLabel="Granted or void"
        load={(query) => api.call('GET /api/admin/credits', { query })}
        entryOf={(credit) => creditEntry(credit, unit)}
      />
    </div>
  );
}
