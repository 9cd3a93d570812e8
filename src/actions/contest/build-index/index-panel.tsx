import { type ReactNode, useState } from 'react';
import type { IndexHistory } from '#domain/api/types.ts';
import { weightedMean } from '#domain/build-index.ts';
import { formatDay, formatMoment } from '#domain/text/display.ts';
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
      title="Build index by week"
      aside={history && <Standing {...history} />}
      className="sm:px-6"
    >
      {history && week ? (
        <div className="grid grid-cols-1 gap-4">
          {history.note && <Note>{history.note}</Note>}
          <WeekChart weeks={history.weeks} picked={week.week_start} onPick={pick} />
          <WeekWorking subject={subject} week={week} />
          <p className="text-caption text-muted">
            {meansOf(history)}
            {history.read_at && ` Last read ${formatMoment(Date.parse(history.read_at))}.`}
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
  const rule =
    'The index is the larger of two means, each weighted from 8 for its newest week to 1';
  if (!week_before) return `${rule}.`;
  const scores = [week_before, ...weeks].map(({ score }) => score).reverse();
  const [latest, complete] = [scores, scores.slice(1)].map((of) => weightedMean(of).toFixed(2));
  const oldest = `${formatDay(week_before.week_start)} (${week_before.score.toFixed(2)})`;
  return `${rule}: ${latest} for the weeks above, and ${complete} for the eight complete ones, back to that of ${oldest}.`;
}

function Standing({ status }: IndexHistory): ReactNode {
  if (status === 'fresh') return 'Out of 100';
  return <Tag accent>{status === 'stale' ? 'Stale' : 'Provisional'}</Tag>;
}
