import { Calendar } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatSchedule } from '#domain/text/display.ts';
import { useContest } from '#src/queries/contest.ts';
import { useFromNow } from '#src/queries/use-now.ts';

/** Which week it is, and when the contest ends. */
export function ContestWeek({ className }: { className: string }): ReactNode {
  const { started_at, ended_at } = useContest();
  const text = useFromNow((now) =>
    formatSchedule(Date.parse(started_at), Date.parse(ended_at), now),
  );
  return (
    <p className={`flex items-center gap-1.5 text-caption text-muted ${className}`}>
      <Calendar className="size-3.5" />
      {text}
    </p>
  );
}
