import { lazy, type ReactNode } from 'react';
import { interval } from 'rxjs';
import type { ReplyOf } from '#domain/api/types.ts';
import { diskProblem, formatBytes } from '#domain/contest/disk.ts';
import { formatCount, formatExactAmount, formatMoment, plural } from '#domain/text/display.ts';
import { SECOND } from '#domain/time.ts';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { Button } from '#src/ui/button.tsx';
import { CopyBox } from '#src/ui/copy-box.tsx';
import { Figure, Stat } from '#src/ui/figure.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Note } from '#src/ui/states.tsx';
import { BackupPanel } from './backup-panel.tsx';
import { ChainHistory } from './chain-history.tsx';
import { inWords } from './in-words.ts';
import { Entries, type Entry } from './list.tsx';
import { Nothing } from './paged.tsx';
import { Unanswered } from './unanswered.tsx';
import { useAnswer } from './use-answer.ts';

type Failure = ReplyOf<'GET /api/admin/health'>['latest_failures'][number];

const OperatorDialog = lazy(() => import('./operator-dialog.tsx'));

const poll$ = interval(10 * SECOND);
/** Gas is shown to four places: a transaction can cost less than a hundredth of a coin. */
const GAS_STEP = 10n ** 14n;

function entryOf({ id, kind, failed_at, error }: Failure): Entry {
  const retry = {
    title: `Retry job ${id}?`,
    description: 'It looks at the chain first, so nothing is paid or sent twice.',
    action: 'Retry',
    done: 'Job queued.',
    send: () => api.call('POST /api/admin/jobs/{id}/retry', { params: { id } }),
  };
  return {
    id,
    name: `${inWords(kind)} ${id}`,
    detail: (
      <>
        <p className="line-clamp-4">{error}</p>
        <p className="text-caption">{formatMoment(Date.parse(failed_at))}</p>
      </>
    ),
    forms: [retry],
  };
}

export function HealthSection(): ReactNode {
  const { currency_symbol } = useContest().stake_contract.network;
  const open = useSignedInDialog();
  const { value, ...loader } = useAnswer(
    'health',
    () => api.call('GET /api/admin/health', {}),
    poll$,
  );
  if (!value) return <Unanswered {...loader} />;
  const {
    blocks_behind: lag,
    operator_gas,
    operator_named_by: organiser,
    disk_free_bytes: free,
    failed_jobs,
    latest_failures,
  } = value;
  const gas = operator_gas && formatExactAmount((BigInt(operator_gas) / GAS_STEP) * GAS_STEP);
  const figures = [
    { label: 'Indexer lag', value: lag === null ? '–' : plural(lag, 'block') },
    { label: 'Indexed block', value: formatCount(value.indexed_block) },
    { label: 'Waiting jobs', value: formatCount(value.waiting_jobs) },
    { label: 'Operator gas', value: gas ?? '–', unit: currency_symbol },
    ...(free === null ? [] : [{ label: 'Free disk', value: formatBytes(free) }]),
  ];
  const lackOfRoom = diskProblem(free ?? Infinity);
  return (
    <div className="grid grid-cols-1 gap-4">
      <Panel title="Chain and jobs">
        <div className="grid grid-cols-1 gap-4">
          {lag === null && <Note problem>The chain is not answering.</Note>}
          {lackOfRoom && <Note problem>{lackOfRoom}</Note>}
          {!value.has_operator_key && (
            <Note problem>
              The server does not have the operator’s key, so payouts, attestations and weights
              wait. People can still stake, unstake and claim. <code>buildstake doctor</code> says
              how to mend it.
            </Note>
          )}
          <dl className="flex flex-wrap gap-x-12 gap-y-4">
            {figures.map(({ label, ...figure }) => (
              <Stat key={label} label={label}>
                <Figure className="text-heading sm:text-stat" {...figure} />
              </Stat>
            ))}
          </dl>
          <div className="grid max-w-120 grid-cols-1 gap-1.5">
            <p className="text-caption text-muted">
              To add gas, send {currency_symbol} to the operator:
            </p>
            <CopyBox label="Copy the address" text={value.operator} />
          </div>
          {organiser && (
            <Button
              className="justify-self-start"
              onClick={() => open(OperatorDialog, { organiser })}
            >
              Change the operator
            </Button>
          )}
        </div>
      </Panel>
      <Panel
        title="Failed jobs"
        aside={failed_jobs > latest_failures.length && `Latest of ${formatCount(failed_jobs)}`}
      >
        {failed_jobs > 0 ? (
          <Entries entries={latest_failures.map(entryOf)} />
        ) : (
          <Nothing>No job has failed.</Nothing>
        )}
      </Panel>
      <BackupPanel backup={value.backup} />
      <ChainHistory health={value} />
    </div>
  );
}
