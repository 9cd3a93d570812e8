// The real server on its real database, emptied between schedules.
import { sql } from 'drizzle-orm';
import { VIEWER_HEADER } from '#domain/web/headers.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { comments } from '#server/feed/comments/tables.ts';
import { likes } from '#server/feed/likes/tables.ts';
import { posts } from '#server/feed/posts/tables.ts';
import { endLogin, startLogin } from '#server/identity/passport/logins.ts';
import { logins } from '#server/identity/passport/tables.ts';
import { memberLikes, members } from '#server/people/community/tables.ts';
import { follows } from '#server/people/follows/tables.ts';
import { intentSequences } from '#server/people/intents/tables.ts';
import { readAuthUser } from '#server/people/profiles/accounts.ts';
import { users } from '#server/people/profiles/tables.ts';
import { uploads } from '#server/people/uploads/tables.ts';
import { startInProcess } from '#tests/server/support/in-process.ts';
import { plain } from '#tests/server/support/pictures.ts';
import type { Vote } from '../model/call.ts';

export const USERS = ['ada', 'bob', 'cyd'].map((username, at) => ({
  id: `${String(at + 1).repeat(8)}-0000-4000-a000-000000000000`,
  username,
  nickname: username,
  address: `0x${String(at + 1).repeat(40)}` as const,
}));

const START = Date.UTC(2030, 0, 1);
/** PGlite never vacuums by itself, and dead rows slow every later schedule. */
const VACUUM_EVERY = 50;

export type Site = Awaited<ReturnType<typeof openSite>>;

export async function openSite() {
  const clock = { time: START, now: () => clock.time };
  const { db, fetch, close } = await startInProcess({ clock });
  const profile = { avatar: '', searchText: '', createdAt: new Date(START) };
  await db.insert(users).values(USERS.map((user) => ({ ...user, ...profile })));
  await db
    .insert(members)
    .values(USERS.map(({ id }) => ({ userId: id, joinedAt: new Date(START) })));
  const people = await Promise.all(USERS.map(({ id }) => readAuthUser(db, id)));
  let resets = 0;

  return {
    clock,
    db,
    fetch,
    close,
    event: String((await readContestRow(db)).id),
    picture: new Uint8Array(await plain(2, 2).png().toBuffer()).buffer,
    endLogin: (token: string) => endLogin(db, token),
    /** What the login route does once it has checked a signature. */
    async logIn(userId: string) {
      const token = await startLogin(db, userId, clock.time);
      const headers = { 'Set-Cookie': `buildstake_token=${token}`, [VIEWER_HEADER]: userId };
      return Response.json({ token, user: people.find(({ id }) => id === userId) }, { headers });
    },
    async versionOf(kind: Vote, id: string) {
      const table = kind === 'like' ? posts : users;
      const rows = await db.select({ version: table.version }).from(table).where(sql`id = ${id}`);
      return rows[0].version;
    },
    async reset() {
      clock.time = START;
      const tables = [
        likes,
        comments,
        uploads,
        posts,
        follows,
        memberLikes,
        intentSequences,
        logins,
      ];
      const deletions = sql.join(tables.map((table) => sql`delete from ${table};`));
      await db.execute(sql`do $$ begin ${deletions}
        update ${users} set followers = 0, following = 0, version = 1; end $$`);
      if (++resets % VACUUM_EVERY === 0) await db.execute(sql`vacuum`);
    },
  };
}
