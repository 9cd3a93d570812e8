import type { ReactNode } from 'react';
import type { ReplyOf } from '#domain/api/types.ts';
import { GROWTH_DAYS } from '#domain/scoring/missions.ts';
import { formatAmount, formatCount, formatMoment, plural } from '#domain/text/display.ts';
import { WEEK } from '#domain/time.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { useForm } from '#src/actions/basic/forms/use-form.ts';
import { useSave } from '#src/actions/basic/forms/use-save.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { useContest } from '#src/queries/contest.ts';
import { useRecalled } from '#src/queries/recall.ts';
import { api } from '#src/queries/server.ts';
import { Field } from '#src/ui/field.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { localTime } from './local-time.ts';

export const NEEDED_REASON = {
  name: 'reason',
  label: 'Reason',
  hint: 'It goes in the audit log.',
  required: true,
};

const when = (iso: string): string => formatMoment(Date.parse(iso));

function extendForm(preview: ReplyOf<'GET /api/admin/extension'>, onSent: () => void): DialogForm {
  const { ends_at, added_weeks: weeks, added_prize: prize } = preview;
  const effects = [
    `Rewards go on after ${when(preview.former_end)} at the same rate, for which ${formatAmount(BigInt(preview.added_rewards))} BP are minted.`,
    weeks > 0
      ? `The weekly missions run ${plural(weeks, 'more week')}, which offer each builder ${formatCount(prize.builder)} and each scout ${formatCount(prize.community)} more in prize credit. The prize pool stays the same.`
      : 'The weekly missions gain no week.',
    `The other missions have the added time too, as for their ${GROWTH_DAYS} active days, and claims close on ${when(preview.claims_close_at)}.`,
    'The end cannot be moved back, but you can still end the contest at any time.',
  ];
  return {
    title: `Extend to ${when(ends_at)}?`,
    description: effects.join(' '),
    fields: [NEEDED_REASON],
    action: 'Extend the contest',
    done: 'The end moves once the chain has taken it.',
    send: ({ reason = '' }) =>
      api.call('POST /api/admin/extension', { body: { ends_at, reason } }).then(onSent),
  };
}

export function ExtensionPanel(): ReactNode {
  const { stage, started_at, ended_at } = useContest();
  const ask = useForm();
  const [typed, setTyped, forget] = useRecalled('later-end');
  const { busy, errors, problem, save } = useSave(['ends_at']);
  const end = typed ?? localTime(Date.parse(ended_at) + WEEK);

  async function preview(): Promise<void> {
    const query = { ends_at: new Date(end).toJSON() };
    ask(extendForm((await api.call('GET /api/admin/extension', { query })).data, forget));
  }

  return (
    <Panel title="Dates">
      <p className="text-muted">
        From {when(started_at)} to {when(ended_at)}.
        {stage === 'ended' && ' A contest that has ended cannot be extended.'}
      </p>
      {stage !== 'ended' && (
        <form
          className="mt-4 grid grid-cols-1 gap-3"
          onSubmit={(event) => {
            event.preventDefault();
            save(preview);
          }}
        >
          <Field
            label="A later end"
            hint="In this device’s time zone. You see what it does before you confirm."
            type="datetime-local"
            required
            value={end}
            error={errors.ends_at ?? problem}
            onChange={({ target }) => setTyped(target.value)}
          />
          <OnlineButton type="submit" className="justify-self-start" busy={busy}>
            Extend…
          </OnlineButton>
        </form>
      )}
    </Panel>
  );
}
