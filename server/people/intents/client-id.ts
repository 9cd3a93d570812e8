import { refuseField } from '#server/platform/http/api-error.ts';

/** An id that a client made belongs, for good, to the first user who sent it. */
export function requireOwn(row: { userId: string }, userId: string, field: string): void {
  if (row.userId !== userId) throw refuseField(field, 'id_taken', 403);
}
