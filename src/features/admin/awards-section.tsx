import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { STATUSES } from '#domain/scoring/status.ts';
import { formatCount, formatExactAmount, formatMoment, plural } from '#domain/text/display.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { useForm } from '#src/actions/basic/forms/use-form.ts';
import { useContest, usePageTexts } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { serverChanged$ } from '#src/signals.ts';
import { Button, buttonClass } from '#src/ui/button.tsx';
import { Panel } from '#src/ui/panel.tsx';
import {
  type Awards,
  awardForm,
  deleteForm,
  type ListedAward,
  publishForm,
  takeForm,
} from './award-forms.ts';
import { Candidates } from './candidates.tsx';
import { Entries, type Entry } from './list.tsx';
import { Nothing } from './paged.tsx';
import { Unanswered } from './unanswered.tsx';
import { useAnswer } from './use-answer.ts';

export function AwardsSection(): ReactNode {
  const { tracks } = useContest();
  const { prize_currency: unit } = usePageTexts();
  const ask = useForm();
  const { value, ...loader } = useAnswer(
    'awards',
    () => api.call('GET /api/admin/awards', {}),
    serverChanged$,
  );
  if (!value) return <Unanswered {...loader} />;
  const isPublished = !!value.published_at;

  function entryOf(award: ListedAward): Entry {
    const { id, name, amount, track_id, sponsor, winner } = award;
    const track = tracks.find((one) => one.id === track_id)?.title ?? 'Overall';
    return {
      id,
      name,
      tags: [
        !winner && 'Not given',
        winner && winner.status !== 'competing' && STATUSES[winner.status],
      ],
      detail: (
        <>
          <bdi>
            {[`${formatCount(amount)} ${unit}`, track, sponsor].filter(Boolean).join(' · ')}
          </bdi>
          {winner && (
            <p className="text-text">
              To the {winner.kind} <bdi>{winner.name}</bdi>
            </p>
          )}
          {winner?.kind === 'project' && <p>{describeShares(award)}</p>}
        </>
      ),
      forms: [
        awardForm(tracks, award),
        winner ? takeForm(award, winner, isPublished) : deleteForm(award),
      ],
    };
  }

  const add = (
    <Button variant="primary" onClick={() => ask(awardForm(tracks))}>
      Add award
    </Button>
  );
  return (
    <div className="grid grid-cols-1 gap-4">
      {value.data.length > 0 && <Publication {...value} />}
      <Panel title="Awards" aside={add} className="pt-5 [&>:first-child]:mb-5">
        {value.data.length > 0 ? (
          <Entries entries={value.data.map(entryOf)} />
        ) : (
          <Nothing>No awards yet.</Nothing>
        )}
      </Panel>
      {value.data.length > 0 && <Candidates awards={value.data} isPublished={isPublished} />}
    </div>
  );
}

function describeShares({ shares }: ListedAward): string {
  return shares
    .map(({ username, amount, status }) => {
      const note = status === 'competing' ? '' : ` (${STATUSES[status].toLowerCase()})`;
      return `@${username} ${formatExactAmount(BigInt(amount))}${note}`;
    })
    .join(' · ');
}

function Publication(awards: Awards): ReactNode {
  const { published_at, data } = awards;
  const dueAt = useContest().schedule?.winners_at;
  const { prize_currency } = usePageTexts();
  const ask = useForm();
  const given = data.filter(({ winner }) => winner).length;
  const total = data.reduce((sum, { amount }) => sum + amount, 0);
  const when = (iso: string): string => formatMoment(Date.parse(iso));
  return (
    <Panel title={published_at ? 'The winners are published' : 'The winners are not published'}>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="text-muted">
          {given} of {plural(data.length, 'award')} given. All of them come to {formatCount(total)}{' '}
          {prize_currency}.{' '}
          {published_at
            ? `Published on ${when(published_at)}.`
            : dueAt && `You can publish from ${when(dueAt)}.`}
        </p>
        <div className="flex flex-wrap gap-2">
          <Link href={PAGE_PATHS.winners} className={buttonClass({})}>
            Open the public page
          </Link>
          {!published_at && given > 0 && (
            <Button onClick={() => ask(publishForm(awards))}>Publish the winners</Button>
          )}
        </div>
      </div>
    </Panel>
  );
}
