import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { z } from 'zod';
import type { errorReply } from '#domain/api/fields.ts';
import { partsOf, type Refusal, sentenceOf } from '#domain/refusals/refusal.ts';

type ErrorReply = z.output<typeof errorReply>;

export function replyFor(refusal: Refusal): ErrorReply {
  return { detail: [sentenceOf(refusal)], ...partsOf(refusal) };
}

/** A refusal that the caller can act on. Anything else that is thrown becomes a 500. */
export class ApiError extends Error {
  readonly status: ContentfulStatusCode;
  readonly reply: ErrorReply;

  constructor(status: ContentfulStatusCode, refusal: Refusal, more?: Partial<ErrorReply>) {
    const reply = { ...replyFor(refusal), ...more };
    super(reply.detail.join(' '));
    this.status = status;
    this.reply = reply;
  }
}

/** The same request may well work after this many seconds. */
export class TryLaterError extends ApiError {
  readonly seconds: number;

  constructor(refusal: Refusal, seconds: number) {
    super(503, refusal);
    this.seconds = seconds;
  }
}

export type Fault = readonly [field: string, refusal: Refusal];

export function refuseFields(
  found: readonly Fault[],
  status: ContentfulStatusCode = 400,
): ApiError {
  const detail: string[] = [];
  const fields: Record<string, string[]> = {};
  const faults: ErrorReply['faults'] = [];
  for (const [field, refusal] of found) {
    const sentence = sentenceOf(refusal, field);
    // A fault in `tags.name` is the form's `tags`.
    const [key = field] = field.split('.');
    if (fields[key]?.includes(sentence)) continue;
    detail.push(sentence);
    fields[key] = [...(fields[key] ?? []), sentence];
    faults.push(partsOf(refusal, field));
  }
  return new ApiError(status, found[0]?.[1] ?? 'invalid', { detail, ...faults[0], fields, faults });
}

export function refuseField(
  field: string,
  refusal: Refusal,
  status?: ContentfulStatusCode,
): ApiError {
  return refuseFields([[field, refusal]], status);
}

export function signInRequired(): ApiError {
  return new ApiError(401, 'sign_in_required');
}
