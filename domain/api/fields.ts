import { z } from 'zod';
import { MAX_PAGE_SIZE, PAGE_SIZE } from '../limits.ts';
import type { Address } from '../points/staking.ts';
import { isWithin, tidyText, tooLong } from '../text/text.ts';
import { INTENT_HEADERS } from '../web/headers.ts';

export const wei = z.string().regex(/^\d+$/).meta({ description: 'Wei, as a decimal string.' });

export const address = z
  .string()
  .trim()
  .regex(/^0x[0-9a-fA-F]{40}$/, 'must be a wallet address: 0x and 40 hex digits') as z.ZodType<
  Address,
  string
>;

export const instant = z.iso.datetime();

/** Accepted in any case, and read in lower case. */
export const id = z.guid('must be a UUID').toLowerCase();

/** Text that PostgreSQL can store: no NUL and no half of a surrogate pair. */
export function text(maxLength: number): z.ZodString {
  return z
    .string()
    .max(maxLength, `must be at most ${maxLength} characters`)
    .refine((value) => !/[\0\p{Surrogate}]/u.test(value), 'contains a character that is not text');
}

/** What a person wrote, tidied, and measured in characters as people see them. */
export function prose(limit: number, tidy = tidyText) {
  return text(Number.MAX_SAFE_INTEGER)
    .overwrite(tidy)
    .refine((value) => isWithin(value, limit), tooLong(limit))
    .meta({ maxLength: limit });
}

/** A whole number sent as text, in a query or a header. */
export function wholeNumber(min: number, max: number): z.ZodCoercedNumber {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error, abort: true }).min(min, error).max(max, error);
}

/** A row's number, in a path or a query. */
export const serial = wholeNumber(1, 2 ** 31 - 1);

export const signature = z
  .string()
  .max(20_000)
  .regex(/^0x([0-9a-fA-F]{2})+$/, 'must be hex bytes that start with 0x');

export const flag = z.stringbool({ error: 'must be true or false' });

const pageNumber = wholeNumber(1, 1_000_000).optional();

/** `page` and `current_page` mean the same; a `cursor` takes the place of both. */
export const paging = {
  page: pageNumber,
  current_page: pageNumber,
  page_size: wholeNumber(1, MAX_PAGE_SIZE).default(PAGE_SIZE),
  cursor: text(300).optional(),
};

export function pageOf<Row extends z.ZodType>(row: Row) {
  return z.object({
    data: z.array(row),
    total: z.int(),
    current_page: z.int(),
    num_pages: z.int(),
    next_cursor: z.string().nullable(),
  });
}

export const intentHeaders = z.object({
  [INTENT_HEADERS.user]: text(64).optional(),
  [INTENT_HEADERS.client]: text(64).min(1).optional(),
  [INTENT_HEADERS.seq]: wholeNumber(0, Number.MAX_SAFE_INTEGER).optional(),
  [INTENT_HEADERS.at]: wholeNumber(0, Number.MAX_SAFE_INTEGER).optional(),
});

export const done = z.object({ ok: z.literal(true) });

export const errorReply = z
  .object({
    detail: z.array(z.string()),
    fields: z.record(z.string(), z.array(z.string())).optional(),
    version: z.int().optional().meta({ description: 'Of a 410 that a later version may undo.' }),
  })
  .meta({ id: 'Error' });

export function listOf<Row extends z.ZodType>(row: Row) {
  return z.object({ data: z.array(row) });
}

/** Several values in one parameter, as `a,b`. */
export const commaList = z
  .string()
  .transform((list) => list.split(',').flatMap((part) => part.trim() || []));

/** Enough of a user to name and show them. */
export const namedUser = z.object({
  id,
  username: z.string(),
  nickname: z.string(),
  avatar: z.string(),
});
