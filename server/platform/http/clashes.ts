import { isDeepStrictEqual } from 'node:util';
import type { EditBase } from '#domain/api/edit-base.ts';
import { refuseFields } from './api-error.ts';

type Fields = Partial<EditBase>;

/**
 * Refuses an edit that replaces a value which its sender has not seen. Call it inside the edit's
 * transaction, under its lock, with the fields as they are stored before and after the edit.
 *
 * Values are compared, and not versions, which also rise for other fields and for follows. A field
 * that the edit leaves as it is cannot clash, so a request can be repeated however it was spelt.
 */
export function refuseClashes(
  { base, ...sent }: { base?: EditBase },
  before: Fields,
  after: Fields,
  current: object = before,
): void {
  if (!base) return;
  const clashing = Object.keys(sent).filter(
    (field) =>
      !isDeepStrictEqual(before[field], after[field]) && !isSameValue(before[field], base[field]),
  );
  if (clashing.length === 0) return;
  const refusal = refuseFields(
    clashing.map((field) => [field, 'changed_elsewhere']),
    412,
  );
  refusal.reply.current = current;
  throw refusal;
}

export function isSameValue(one: Fields[string], other: Fields[string]): boolean {
  return isDeepStrictEqual(inAnyOrder(one), inAnyOrder(other));
}

/** A project's repositories come by their stars, which change without any edit. */
function inAnyOrder(value: Fields[string]): Fields[string] {
  return Array.isArray(value) ? value.toSorted() : value;
}
