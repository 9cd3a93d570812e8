import { createHash } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { EditBase } from '#domain/api/edit-base.ts';
import { foldForSearch } from '#domain/building/builder-search.ts';
import {
  type EntryFields,
  type ListName,
  PROFILE_LISTS,
  readEntry,
} from '#domain/people/profile-lists.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { ApiError, refuseField, refuseFields } from '#server/platform/http/api-error.ts';
import { refuseClashes } from '#server/platform/http/clashes.ts';
import { lockResume } from './resume.ts';
import { entries } from './tables.ts';

type Entry = EntryFields & { id: number };

interface OwnList {
  userId: string;
  list: ListName;
}

/** A hash, as an index cannot hold long text. Case matters in a link alone. */
export function entryKey({ url, ...rest }: EntryFields): string {
  const said = url ?? foldForSearch(Object.values(rest).join('\n'));
  return createHash('sha256').update(said).digest('base64url');
}

function rowsOf(db: Db, { userId, list }: OwnList) {
  const own = and(eq(entries.userId, userId), eq(entries.list, list));
  return db.select().from(entries).where(own).orderBy(entries.id);
}

function checked(list: ListName, typed: EntryFields): { fields: EntryFields; key: string } {
  const { fields, problems } = readEntry(list, typed);
  if (Object.keys(problems).length > 0) throw refuseFields(Object.entries(problems));
  return { fields, key: entryKey(fields) };
}

/** What is going on comes first, then the latest to end. Undated ones keep the order of adding. */
export async function readEntries(db: Db, own: OwnList): Promise<Entry[]> {
  const recency = ({ start = '', end }: Entry): number =>
    Number(`${end || (start && 9999)}${start.padStart(4, '0')}`);
  const rows = await rowsOf(db, own);
  return rows.map(({ id, fields }) => ({ id, ...fields })).sort((a, b) => recency(b) - recency(a));
}

export function addEntry(db: Db, own: OwnList, typed: EntryFields): Promise<Entry> {
  const { most } = PROFILE_LISTS[own.list];
  const { fields, key } = checked(own.list, typed);
  return db.transaction(async (tx) => {
    await lockResume(tx, own.userId);
    const held = await rowsOf(tx, own);
    const same = held.find((row) => row.key === key);
    if (same) return { id: same.id, ...same.fields };
    if (held.length >= most) {
      throw new ApiError(400, { code: 'list_full', list: own.list, max: most });
    }
    const added = await tx
      .insert(entries)
      .values({ ...own, fields, key })
      .returning();
    return { id: onlyRow(added).id, ...fields };
  });
}

export function editEntry(
  db: Db,
  own: OwnList,
  id: number,
  typed: EntryFields & { base?: EditBase },
): Promise<Entry> {
  const { fields: rules } = PROFILE_LISTS[own.list];
  return db.transaction(async (tx) => {
    await lockResume(tx, own.userId);
    const held = await rowsOf(tx, own);
    const before = held.find((row) => row.id === id);
    if (!before) throw noSuchEntry(own);
    const after = checked(own.list, { ...before.fields, ...typed });
    refuseClashes(typed, before.fields, after.fields);
    if (held.some((row) => row.key === after.key && row.id !== id)) {
      throw refuseField(rules[0].name, { code: 'already_listed', list: own.list });
    }
    await tx.update(entries).set(after).where(eq(entries.id, id));
    return { id, ...after.fields };
  });
}

export async function removeEntry(db: Db, own: OwnList, id: number): Promise<void> {
  const removed = await db
    .delete(entries)
    .where(and(eq(entries.id, id), eq(entries.userId, own.userId), eq(entries.list, own.list)))
    .returning({ id: entries.id });
  if (removed.length === 0) throw noSuchEntry(own);
}

function noSuchEntry({ list }: OwnList): ApiError {
  return new ApiError(404, { code: 'not_listed', list });
}
