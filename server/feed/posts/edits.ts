import { admitIntent, type Intent } from '#server/people/intents/intent.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { PostRow } from './tables.ts';

type Edited = Pick<PostRow, 'editedAt' | 'editClient' | 'version'>;

/** What marks a locked post or comment as edited, unless this edit is a repeat or comes too late. */
export async function admitEdit(
  tx: Db,
  intent: Intent,
  row: Edited & { id: string },
): Promise<Edited | undefined> {
  const last = { stamp: row.editedAt ?? 0, client: row.editClient };
  const mark = await admitIntent(tx, intent, `edit:${row.id}`, last);
  return mark && { editedAt: mark.stamp, editClient: mark.client, version: row.version + 1 };
}

export function editedAtOf({ editedAt }: Edited): string | null {
  return editedAt === null ? null : new Date(editedAt).toISOString();
}
