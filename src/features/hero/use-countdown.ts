import { useSyncExternalStore } from 'react';
import { formatLongCountdown, formatMoment } from '#domain/text/display.ts';
import { useFromNow } from '#src/queries/use-now.ts';

const never = () => () => {};

/** How long it is until `at`, and when that is on this device. `left` is null once it has passed. */
export function useCountdown(at: number): { left: string | null; moment: string | null } {
  const left = useFromNow((now) => (now < at ? formatLongCountdown(at - now) : null));
  // The server does not know the visitor's time zone.
  const moment = useSyncExternalStore(
    never,
    () => left && formatMoment(at),
    () => new Date(at).toUTCString(),
  );
  return { left, moment };
}
