import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { z } from 'zod';
import type { errorReply } from '#domain/api/fields.ts';

type ErrorReply = z.output<typeof errorReply>;

/** A refusal that the caller can act on. Anything else that is thrown becomes a 500. */
export class ApiError extends Error {
  readonly status: ContentfulStatusCode;
  readonly reply: ErrorReply;

  constructor(status: ContentfulStatusCode, reply: string | ErrorReply) {
    const full = typeof reply === 'string' ? { detail: [reply] } : reply;
    super(full.detail.join(' '));
    this.status = status;
    this.reply = full;
  }
}

/** `problem` continues a sentence that starts with the field's name. */
export type Fault = readonly [field: string, problem: string];

export function badFields(faults: readonly Fault[], status: ContentfulStatusCode = 400): ApiError {
  const detail: string[] = [];
  const fields: Record<string, string[]> = {};
  for (const [field, problem] of faults) {
    const sentence = `${field} ${problem}.`;
    if (detail.includes(sentence)) continue;
    detail.push(sentence);
    // A fault in `tags.name` is the form's `tags`.
    const [key = field] = field.split('.');
    fields[key] = [...(fields[key] ?? []), sentence];
  }
  return new ApiError(status, { detail, fields });
}

export function badField(field: string, problem: string, status?: ContentfulStatusCode): ApiError {
  return badFields([[field, problem]], status);
}

/** Blames a field in a whole sentence, which a form can show as it is. */
export function refuseField(
  field: string,
  sentence: string,
  status: ContentfulStatusCode = 400,
): ApiError {
  return refuseFields({ [field]: sentence }, status);
}

export function refuseFields(
  sentences: Record<string, string>,
  status: ContentfulStatusCode = 400,
): ApiError {
  const fields = Object.entries(sentences).map(([field, sentence]) => [field, [sentence]]);
  return new ApiError(status, {
    detail: Object.values(sentences),
    fields: Object.fromEntries(fields),
  });
}

export function signInRequired(): ApiError {
  return new ApiError(401, 'Please sign in first.');
}
