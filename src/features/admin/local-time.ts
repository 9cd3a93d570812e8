import { MINUTE } from '#domain/time.ts';

/** As a `datetime-local` input holds it. */
export function localTime(instant: string | number): string {
  const time = new Date(instant);
  return new Date(time.getTime() - time.getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);
}
