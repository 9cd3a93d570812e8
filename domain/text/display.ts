import { currentCatalogue, currentLocale, t } from '../language/t.ts';
import { digitsOf } from '../points/digits-of.ts';
import { BP } from '../points/staking.ts';
import { DAY, HOUR, MINUTE, SECOND, WEEK } from '../time.ts';

const MILLION = 1_000_000n;

const formats = new Map<string, Intl.NumberFormat>();

/** Making one costs far more than using it. */
function formatNumber(value: number | bigint, options: Intl.NumberFormatOptions = {}): string {
  const key = currentLocale() + JSON.stringify(options);
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(currentLocale(), { numberingSystem: 'latn', ...options });
  formats.set(key, format);
  return format.format(value);
}

const withDecimals = (whole: string, decimals: string): string =>
  formatCount(BigInt(whole)) + formatNumber(0.5).charAt(1) + decimals;
const fixed = (digits: number): Intl.NumberFormatOptions => ({
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
  useGrouping: false,
});

export function formatCount(count: number | bigint): string {
  return formatNumber(count);
}

export function formatFixed(value: number, digits: number): string {
  return formatNumber(Number(value.toFixed(digits)), fixed(digits));
}

export function formatPercent(share: number, digits: number): string {
  return formatNumber(share, { style: 'percent', ...fixed(digits) });
}

export function formatList(
  items: readonly string[],
  type: Intl.ListFormatType = 'conjunction',
): string {
  return new Intl.ListFormat(currentLocale(), { type }).format(items);
}

/** Two decimals, rounded down so that nobody is shown more than they have; `1.28M` from a million. */
export function formatAmount(wei: bigint): string {
  const inMillions = wei >= MILLION * BP;
  const { whole, fraction } = digitsOf(inMillions ? wei / MILLION : wei);
  const decimals = fraction.slice(0, 2).padEnd(2, '0');
  return withDecimals(whole, decimals) + (inMillions ? 'M' : '');
}

/** Every digit. Never exactly three decimals, which half the world reads as thousands. */
export function formatExactAmount(wei: bigint): string {
  const { whole, fraction } = digitsOf(wei);
  return withDecimals(whole, fraction.padEnd(fraction.length === 3 ? 4 : 2, '0'));
}

/** For a percent that is already rounded down to 2 decimals. */
export function formatApr(percent: number): string {
  return formatPercent(percent / 100, 2);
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
  return whole < DAY
    ? clock
    : t('{days, plural, one {# day} other {# days}}, {clock}', {
        days: Math.floor(whole / DAY),
        clock,
      });
}

/** `2h`, `1h 42m` or `5m`, rounded up. */
export function formatWait(ms: number): string {
  const total = Math.max(1, Math.ceil(ms / MINUTE));
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  const narrow = (count: number, unit: string) =>
    count &&
    formatNumber(count, { style: 'unit', unit, unitDisplay: 'narrow', useGrouping: false });
  return [narrow(hours, 'hour'), narrow(minutes, 'minute')].filter(Boolean).join(' ');
}

/** `3 days`, or as `formatWait` under one. */
export function formatDays(ms: number, round = Math.floor): string {
  return ms < DAY
    ? formatWait(ms)
    : formatNumber(round(ms / DAY), { style: 'unit', unit: 'day', unitDisplay: 'long' });
}

const ages: Record<string, Intl.RelativeTimeFormat> = {};

export function formatAge(ms: number): string {
  if (ms < MINUTE) return t('just now');
  const [length, unit] =
    ms < HOUR
      ? ([MINUTE, 'minute'] as const)
      : ms < DAY
        ? ([HOUR, 'hour'] as const)
        : ([DAY, 'day'] as const);
  const locale = currentLocale();
  ages[locale] ??= new Intl.RelativeTimeFormat(locale);
  return ages[locale].format(-Math.floor(ms / length), unit);
}

/** `Mar 1, 2027, 6:00 PM GMT+1`: in the device's time zone, which it names. */
export function formatMoment(time: number): string {
  const date = { year: 'numeric', month: 'short', day: 'numeric' } as const;
  const hour = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const;
  return new Date(time).toLocaleString(currentLocale(), { ...date, ...hour });
}

/** The time of day shows only while something is under a day old. */
export function formatCreated(time: number, now: number): string {
  const timeStyle = now - time < DAY ? 'short' : undefined;
  return new Date(time).toLocaleString(currentLocale(), { dateStyle: 'medium', timeStyle });
}

/** For the console and the command line, which are in English. */
export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatSchedule(startsAt: number, endsAt: number, now: number): string {
  if (now >= endsAt) return t('Contest ended');

  if (now < startsAt) return t('Starts in {left}', { left: formatDays(startsAt - now) });
  const weeks = Math.ceil((endsAt - startsAt) / WEEK);
  const week = Math.floor((now - startsAt) / WEEK) + 1;
  return t('Week {week} of {weeks} · ends in {left}', {
    week,
    weeks,
    left: formatDays(endsAt - now),
  });
}

/** `Dec 05, 2026, 09:30 AM`, in the device's time zone. */
export function formatStart(time: number): string {
  const date = { month: 'short', day: '2-digit', year: 'numeric' } as const;
  return new Date(time)
    .toLocaleString(currentLocale(), { ...date, hour: '2-digit', minute: '2-digit' })
    .replace(/\s/g, ' ');
}

/** `412`, `1.2k`: rounded down. */
export function formatStars(stars: number): string {
  return stars < 1000 ? String(stars) : `${formatCount(Math.floor(stars / 100) / 10)}k`;
}

/** `Dec 21`, for a date or an instant, in UTC: the time zone of the contest's days and weeks. */
export function formatDay(iso: string): string {
  return new Date(iso).toLocaleDateString(currentLocale(), {
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
  });
}

/** For a sentence of the server's, which knows no reader's time zone. A page that translates it does. */
export function formatInstant(iso: string): string {
  return currentCatalogue().language === 'en'
    ? new Date(iso).toUTCString()
    : formatMoment(Date.parse(iso));
}
