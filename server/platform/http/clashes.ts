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
    (field) => !isDeepStrictEqual(before[field], after[field]) && !isSameField(field, before, base),
  );
  if (clashing.length === 0) return;
  const refusal = refuseFields(
    clashing.map((field) => [field, 'changed_elsewhere']),
    412,
  );
  refusal.reply.current = current;
  throw refusal;
}

/**
 * Only screenshots are put in an order on purpose. A project's repositories come by their stars,
 * which change without any edit.
 */
export function isSameField(field: string, one: Fields, other: Fields): boolean {
  const compared = ({ [field]: value }: Fields): Fields[string] =>
    Array.isArray(value) && field !== 'screenshot_ids' ? value.toSorted() : value;
  return isDeepStrictEqual(compared(one), compared(other));
}
