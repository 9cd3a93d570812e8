import { getAddress, parseEther } from 'viem';
import { z } from 'zod';
import { address, text } from '#domain/api/fields.ts';
import { formatCount } from '#domain/text/display.ts';
import { isBlank, withoutInvisible } from '#domain/text/invisible.ts';
import { SECOND } from '#domain/time.ts';

export function words(maxLength: number) {
  return text(maxLength)
    .normalize()
    .trim()
    .refine((typed) => !isBlank(typed), 'must not be empty');
}

export const slug = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[a-z0-9][a-z0-9-]{0,39}$/, 'must be up to 40 letters, digits and hyphens');

export function decimal(min: number, max: number) {
  const range = `must be from ${formatCount(min)} to ${formatCount(max)}`;
  return z.number().min(min, range).max(max, range);
}

export const whole = (min: number, max: number) => decimal(min, max).int('must be a whole number');

/** Written in BP or in the chain's coin, and read as wei. */
export function coins(min: number, max: number) {
  return decimal(min, max).transform((amount) =>
    parseEther(amount.toLocaleString('en-US', { useGrouping: false, maximumFractionDigits: 18 })),
  );
}

const ISO_MOMENT = z.union([
  z.iso.date(),
  z.iso.datetime({ offset: true }),
  z.iso.datetime({ offset: true, precision: -1 }),
]);

/** To the second, as the chain keeps time. A time of day without its zone would be a guess. */
export const moment = z
  .string()
  .trim()
  .toUpperCase()
  .overwrite((typed) => typed.replace(/ ?UTC$/, 'Z').replace(' ', 'T'))
  .refine((typed) => ISO_MOMENT.safeParse(typed).success, {
    error:
      'must be a date such as 2027-03-01 (midnight UTC), or a time with its zone such as 2027-03-01T18:00+01:00',
    abort: true,
  })
  .transform((typed) => new Date(Math.floor(Date.parse(typed) / SECOND) * SECOND));

export const webAddress = z
  .string()
  .overwrite(withoutInvisible)
  .trim()
  .refine((typed) => /^https?:\/\/\S+$/i.test(typed) && URL.canParse(typed), {
    error: 'must be an address that starts with https:// or http://',
    abort: true,
  });

export const siteAddress = webAddress
  .refine((typed) => {
    const { href, origin } = new URL(typed);
    return href === `${origin}/`;
  }, 'must have nothing after the host and port, as the site is served from its root')
  .overwrite((typed) => new URL(typed).origin);

export const wallet = address.transform((typed) => getAddress(typed.toLowerCase()));
