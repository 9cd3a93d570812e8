import { digitsOf } from '../amount.ts';
import { BP } from '../points/staking.ts';
import { DAY, HOUR, MINUTE, SECOND, WEEK } from '../time.ts';

const MILLION = 1_000_000n;

export function formatCount(count: number | bigint): string {
  // The first use of Intl loads its data, which would hold up the first screen.
  const digits = String(count);
  if (/^\d+$/.test(digits)) return digits.replace(/\B(?=(\d{3})+$)/g, ',');
  return count.toLocaleString('en-US');
}

/** Two decimals, rounded down so that nobody is shown more than they have; `1.28M` from a million. */
export function formatAmount(wei: bigint): string {
  const inMillions = wei >= MILLION * BP;
  const { whole, fraction } = digitsOf(inMillions ? wei / MILLION : wei);
  const decimals = fraction.slice(0, 2).padEnd(2, '0');
  return `${formatCount(BigInt(whole))}.${decimals}${inMillions ? 'M' : ''}`;
}

/** Every digit. Never exactly three decimals, which half the world reads as thousands. */
export function formatExactAmount(wei: bigint): string {
  const { whole, fraction } = digitsOf(wei);
  return `${formatCount(BigInt(whole))}.${fraction.padEnd(fraction.length === 3 ? 4 : 2, '0')}`;
}

/** For a percent that is already rounded down to 2 decimals. */
export function formatApr(percent: number): string {
  return `${percent.toFixed(2)}%`;
}

export function formatCountdown(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / SECOND));
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(' : ');
}

/** `13 days, 04 : 12 : 09` */
export function formatLongCountdown(ms: number): string {
  const whole = Math.ceil(ms / SECOND) * SECOND;
  const clock = formatCountdown(whole % DAY);
  return whole < DAY ? clock : `${plural(Math.floor(whole / DAY), 'day')}, ${clock}`;
}

/** `2h`, `1h 42m` or `5m`, rounded up. */
export function formatWait(ms: number): string {
  const total = Math.max(1, Math.ceil(ms / MINUTE));
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  return [hours && `${hours}h`, minutes && `${minutes}m`].filter(Boolean).join(' ');
}

export function formatAge(ms: number): string {
  if (ms < MINUTE) return 'just now';
  if (ms < HOUR) return `${Math.floor(ms / MINUTE)} min ago`;
  if (ms < DAY) return `${Math.floor(ms / HOUR)} h ago`;
  return `${plural(Math.floor(ms / DAY), 'day')} ago`;
}

/** `Mar 1, 2027, 6:00 PM GMT+1`: in the device's time zone, which it names. */
export function formatMoment(time: number): string {
  const date = { year: 'numeric', month: 'short', day: 'numeric' } as const;
  const hour = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const;
  return new Date(time).toLocaleString('en-US', { ...date, ...hour });
}

/** The time of day shows only while something is under a day old. */
export function formatCreated(time: number, now: number): string {
  const timeStyle = now - time < DAY ? 'short' : undefined;
  return new Date(time).toLocaleString('en-US', { dateStyle: 'medium', timeStyle });
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatSchedule(startsAt: number, endsAt: number, now: number): string {
  if (now >= endsAt) return 'Contest ended';
  const waitFor = (time: number): string =>
    time - now < DAY ? formatWait(time - now) : plural(Math.floor((time - now) / DAY), 'day');
  if (now < startsAt) return `Starts in ${waitFor(startsAt)}`;
  const weeks = Math.ceil((endsAt - startsAt) / WEEK);
  const week = Math.floor((now - startsAt) / WEEK) + 1;
  return `Week ${week} of ${weeks} · ends in ${waitFor(endsAt)}`;
}

/** `Dec 05, 2026, 09:30 AM`, in the device's time zone. */
export function formatStart(time: number): string {
  const date = new Date(time);
  const day = date.toLocaleDateString('en-US', { month: 'short', day: '2-digit', year: 'numeric' });
  const hour = date.toLocaleTimeString('en-US', { hour: '2-digit', minute: '2-digit' });
  return `${day}, ${hour.replace(/\s/, ' ')}`;
}

/** `412`, `1.2k`: rounded down. */
export function formatStars(stars: number): string {
  return stars < 1000 ? String(stars) : `${Math.floor(stars / 100) / 10}k`;
}

/** `Dec 21`, for a date or an instant, in UTC: the time zone of the contest's days and weeks. */
export function formatDay(iso: string): string {
  return new Date(iso).toLocaleDateString('en-US', {
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
  });
}
