// What is left of a cached row after some erasures. Rows are searched for ids, whatever their
// shape, so a reply that names a person or their project must also carry that person's id.
import type { Comment, Erasure, Post } from '#domain/api/types.ts';
import type { EntityRow } from '../database/database.ts';
import { type Entities, tombstone } from './cache.ts';

const UUIDS = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
/** In the id of a reply about one project. */
const PROJECT_ID = /\/projects\/\{id\}.*"id":"?(\d+)/;

const TAKEN_DOWN = ['account', 'ban', 'post', 'hidden_post', 'comment', 'hidden_comment'] as const;

/** The result gives the row itself, a changed copy, or null if nothing of it may stay. */
export function redactor(
  erasures: Erasure[],
  viewer: string,
): (row: EntityRow) => EntityRow | null {
  const listed = new Set(erasures.map(({ kind, id }) => `${kind} ${id}`));
  const is = (kind: Erasure['kind'], id: unknown): boolean => listed.has(`${kind} ${id}`);
  const concerned = new Set(erasures.map(({ id }) => id));

  /** Takes out the parts that a row makes sense without. */
  function trim(key: string, part: unknown): unknown {
    if ((key === 'teammates' || key === 'invited') && Array.isArray(part)) {
      return part.filter(({ id }) => !is('account', id));
    }
    if (typeof part !== 'object' || !part) return part;
    const { id, user_id: userId = id } = part as { id?: unknown; user_id?: unknown };
    const isBanned = is('ban', userId);
    const blanks = {
      ...(is('mention', id) && { related_entity: null }),
      ...(isBanned && userId !== viewer && { short_intro: '', location: '', banner: null }),
      ...((isBanned || is('achievements', userId)) && {
        achievements: [],
        display_achievements: [],
      }),
    };
    return Object.assign(
      part,
      Object.fromEntries(Object.entries(blanks).filter(([name]) => name in part)),
    );
  }

  /** What is only hidden keeps its version, so that it can come back. */
  function buried(row: EntityRow): EntityRow | undefined {
    if (row.kind !== 'post' && row.kind !== 'comment') return undefined;
    const writing = row.value as Post | Comment;
    const postId = 'post_id' in writing ? writing.post_id : writing.id;
    const author = writing.user.id;
    if (is(row.kind, row.id) || is('post', postId) || is('account', author)) {
      return { ...row, ...tombstone(row.kind, row.id) };
    }
    const isHidden = is('hidden_post', postId) || is('hidden_comment', row.id);
    return isHidden || is('ban', author) ? { ...row, value: null } : undefined;
  }

  function inboxWithout(inbox: Entities['inbox']): Entities['inbox'] {
    const gone = inbox.data.filter((one) =>
      idsIn(JSON.stringify(one)).some((id) => TAKEN_DOWN.some((kind) => is(kind, id))),
    );
    const data = inbox.data.filter((one) => !gone.includes(one));
    const unread = inbox.unread - gone.filter(({ is_read }) => !is_read).length;
    return { ...inbox, data, unread, total: inbox.total - gone.length };
  }

  return (row) => {
    const { kind, id } = row;
    if (!row.value) return row;
    if (is('project', kind === 'project' ? id : PROJECT_ID.exec(id)?.[1])) return null;
    const text = JSON.stringify(row.value);
    if (!idsIn(id + text).some((one) => concerned.has(one))) return row;
    if (kind === 'card' && is('ban', id)) return null;
    if (kind === 'inbox') return { ...row, value: inboxWithout(row.value as Entities['inbox']) };
    const grave = buried(row);
    if (grave) return grave;

    const value: unknown = JSON.parse(text, trim);
    // Nobody knows which part of a whole reply is hidden. People still see what they hide themselves.
    const mustGo = (one: string): boolean =>
      kind === 'reply' ? concerned.has(one) && one !== viewer : is('account', one);
    const isWriting = kind === 'post' || kind === 'comment';
    return !isWriting && idsIn(id + JSON.stringify(value)).some(mustGo) ? null : { ...row, value };
  };
}

function idsIn(text: string): string[] {
  return text.match(UUIDS) ?? [];
}
