import { sql } from 'drizzle-orm';
import type { Tallied } from '#server/contest/lists/tallied.ts';
import { withheldUsers } from '../profiles/bans.ts';
import { members } from './tables.ts';

/** A ban changes no member, so the tallies still hold them. The bucket is the trigger's. */
export const ALL_MEMBERS: Tallied = {
  list: 'members',
  leftOut: sql`select ${members.id} | 255 from ${members} where ${members.userId} = any(array(${withheldUsers}))`,
};
