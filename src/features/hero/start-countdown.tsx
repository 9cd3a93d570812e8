import { type ReactNode, useSyncExternalStore } from 'react';
import { formatLongCountdown, formatMoment } from '#domain/text/display.ts';
import { useFromNow } from '#src/queries/use-now.ts';
import { Tag } from '#src/ui/tag.tsx';

const never = () => () => {};

/** Shows only until the start. */
export function StartCountdown({ startsAt }: { startsAt: number }): ReactNode {
  const left = useFromNow((now) => (now < startsAt ? formatLongCountdown(startsAt - now) : null));
  // The server does not know the visitor's time zone.
  const start = useSyncExternalStore(
    never,
    () => left && formatMoment(startsAt),
    () => new Date(startsAt).toUTCString(),
  );
  if (!left) return null;
  return (
    <p className="mt-3 flex flex-wrap items-center gap-x-3 gap-y-1">
      <Tag accent>Not started</Tag>
      <span role="timer" className="text-name tabular-nums">
        Starts in {left}
      </span>
      <span className="text-muted">on {start}. You can join and stake already.</span>
    </p>
  );
}
