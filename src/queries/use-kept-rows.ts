import { useState } from 'react';
import { VISITOR } from '#domain/web/headers.ts';
import { useUser } from './session.tsx';
import type { List } from './use-list.ts';

/**
 * Keeps the last rows up while the next load, so a new sort or a sign-in never jumps to a skeleton
 * and back. One account's rows are never kept for the next viewer.
 */
export function useKeptRows<Kept extends List<unknown>>(list: Kept, first?: Kept['rows']): Kept {
  const viewer = useUser()?.id ?? VISITOR;
  const [last, setLast] = useState({ viewer, rows: first });
  if (list.rows && list.rows !== last.rows) setLast({ viewer, rows: list.rows });
  const mayStay = !list.error && !!last.rows?.length && [VISITOR, viewer].includes(last.viewer);
  return { ...list, rows: list.rows ?? (mayStay ? last.rows : undefined) };
}
