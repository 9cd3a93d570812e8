import { z } from 'zod';
import { MAX_PAGE_SIZE, PAGE_SIZE } from '../limits.ts';
import type { Address } from '../points/staking.ts';
import type { RefusalCode } from '../refusals/refusal.ts';
import { REFUSALS } from '../refusals/refusal.ts';
import { withoutInvisible } from '../text/invisible.ts';
import { isWithin, tidyText } from '../text/text.ts';
import { hasMistypedAddress } from '../text/wallet-address.ts';
import { INTENT_HEADERS } from '../web/headers.ts';
import { problem } from './problem.ts';

export const wei = z.string().regex(/^\d+$/).meta({ description: 'Wei, as a decimal string.' });

export const address = z
  .string()
  .overwrite(withoutInvisible)
  .trim()
  .regex(/^0x[0-9a-fA-F]{40}$/, { error: problem('bad_wallet_address'), abort: true })
  .refine((typed) => !hasMistypedAddress(typed), problem('bad_checksum')) as z.ZodType<
  Address,
  string
>;

export const instant = z.iso.datetime();

/** Accepted in any case, and read in lower case. */
export const id = z.guid(problem('bad_uuid')).toLowerCase();

/**
 * Text that PostgreSQL can store: no NUL and no half of a surrogate pair. It is for a field with a
 * rule of its own, whose refusal a looser limit here would hide.
 */
export const anyText = z
  .string()
  .refine((value) => !/[\0\p{Surrogate}]/u.test(value), problem('not_text'));

export function text(maxLength: number): z.ZodString {
  return anyText.max(maxLength, problem({ code: 'too_long', max: maxLength }));
}

/** What a person wrote, tidied, and measured in characters as people see them. */
export function prose(limit: number, tidy = tidyText) {
  return anyText
    .overwrite(tidy)
    .refine((value) => isWithin(value, limit), problem({ code: 'prose_too_long', max: limit }))
    .meta({ maxLength: limit });
}

/** A whole number in a body. */
export function integer(min: number, max: number): z.ZodInt {
  const error = problem({ code: 'bad_whole_number', min, max });
  return z.int(error).min(min, error).max(max, error);
}

/** A whole number sent as text, in a query or a header. */
export function wholeNumber(min: number, max: number): z.ZodCoercedNumber {
  const error = problem({ code: 'bad_whole_number', min, max });
  return z.coerce.number({ error }).int({ error, abort: true }).min(min, error).max(max, error);
}

/** A row's number, in a path or a query. */
export const serial = wholeNumber(1, 2 ** 31 - 1);

export const signature = z
  .string()
  .max(20_000)
  .regex(/^0x([0-9a-fA-F]{2})+$/, problem('bad_hex'));

export const flag = z.stringbool({ error: problem('bad_flag') });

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

const codeAndValues = {
  code: z.enum(Object.keys(REFUSALS) as RefusalCode[]).meta({ id: 'ErrorCode' }),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.array(z.string()).readonly()])),
};

export const errorReply = z
  .object({
    ...codeAndValues,
    detail: z.array(z.string()),
    fields: z.record(z.string(), z.array(z.string())).optional(),
    faults: z
      .array(z.object(codeAndValues))
      .optional()
      .meta({ description: 'With `fields`: one for each sentence in `detail`.' }),
    version: z.int().optional().meta({ description: 'Of a 410 that a later version may undo.' }),
    current: z
      .unknown()
      .optional()
      .meta({ description: 'Of a 412: what was edited, as it is now.' }),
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
