import { type ReactNode, useState } from 'react';
import type { IndexHistory } from '#domain/api/types.ts';
import { weightedMean } from '#domain/build-index.ts';
import { t } from '#domain/language/t.ts';
import { worded } from '#domain/language/worded.ts';
import { formatDay, formatFixed, formatMoment } from '#domain/text/display.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { serverChanged$ } from '#src/signals.ts';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Note } from '#src/ui/states.tsx';
import { Tag } from '#src/ui/tag.tsx';
import { useKept } from '#src/ui/use-kept.ts';
import { ContestWorking } from './contest-working.tsx';
import { historyOf, type Subject } from './subject.ts';
import { WeekChart } from './week-chart.tsx';
import { WeekWorking } from './week-working.tsx';

/** The eight weeks, the working of whichever is picked, and that of the contest score. */
export function IndexPanel({ subject }: { subject: Subject }): ReactNode {
  const { value, error, retry } = useResource(historyOf(subject), serverChanged$);
  const history = useKept(value);
  const [picked, pick] = useState<string>();
  const week =
    history?.weeks.find(({ week_start }) => week_start === picked) ?? history?.weeks.at(-1);
  return (
    <Panel
      title={t('Build index by week')}
      aside={history && <Standing {...history} />}
      className="sm:px-6"
    >
      {history && week ? (
        <div className="grid grid-cols-1 gap-4">
          {history.note && <Note>{worded(history.note)}</Note>}
          <WeekChart weeks={history.weeks} picked={week.week_start} onPick={pick} />
          <WeekWorking subject={subject} week={week} />
          <p className="text-caption text-muted">
            {meansOf(history)}
            {history.read_at &&
              ` ${t('Last read {time}.', { time: formatMoment(Date.parse(history.read_at)) })}`}
          </p>
          {history.contest && <ContestWorking {...history.contest} />}
        </div>
      ) : (
        <Unloaded error={error} retry={retry} />
      )}
    </Panel>
  );
}

function meansOf({ weeks, week_before }: IndexHistory): string {
  if (!week_before)
    return t(
      'The index is the larger of two means, each weighted from 8 for its newest week to 1.',
    );
  const scores = [week_before, ...weeks].map(({ score }) => score).reverse();
  const [latest, complete] = [scores, scores.slice(1)].map((of) =>
    formatFixed(weightedMean(of), 2),
  );
  const oldest = `${formatDay(week_before.week_start)} (${formatFixed(week_before.score, 2)})`;
  return t(
    'The index is the larger of two means, each weighted from 8 for its newest week to 1: {latest} for the weeks above, and {complete} for the eight complete ones, back to that of {oldest}.',
    { latest, complete, oldest },
  );
}

function Standing({ status }: IndexHistory): ReactNode {
  if (status === 'fresh') return t('Out of 100');
  return <Tag accent>{status === 'stale' ? t('Stale') : t('Provisional')}</Tag>;
}
