import { type ReactNode, useState } from 'react';
import type { IndexHistory } from '#domain/api/types.ts';
import { formatMoment } from '#domain/text/display.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { serverChanged$ } from '#src/signals.ts';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Note } from '#src/ui/states.tsx';
import { Tag } from '#src/ui/tag.tsx';
import { useKept } from '#src/ui/use-kept.ts';
import { historyOf, type Subject } from './subject.ts';
import { WeekChart } from './week-chart.tsx';
import { WeekWorking } from './week-working.tsx';

/** The eight weeks, and the working of whichever is picked. */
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
            The index is the mean of these weeks, weighted 8 for the newest down to 1 for the
            oldest.
            {history.read_at && ` Last read ${formatMoment(Date.parse(history.read_at))}.`}
          </p>
        </div>
      ) : (
        <Unloaded error={error} retry={retry} />
      )}
    </Panel>
  );
}

function Standing({ status }: IndexHistory): ReactNode {
  if (status === 'fresh') return 'Out of 100';
  return <Tag accent>{status === 'stale' ? 'Stale' : 'Provisional'}</Tag>;
}
