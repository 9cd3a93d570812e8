import { sql } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';

export interface Change {
  table: string;
  kind: 'lost' | 'gained';
  row: Record<string, unknown>;
}

/** Others change these by liking, commenting and following. */
const COUNTS = `'{version,like_count,comment_count,trend_score,followers,following}'::text[]`;

const SET_UP = [
  'create schema shadow',
  'create table shadow.written (name text primary key)',
  `create function shadow.note() returns trigger language plpgsql as $$ begin
    insert into shadow.written values (tg_table_name) on conflict do nothing; return null;
  end $$`,
  `do $$ declare t text; begin
    for t in select tablename from pg_tables where schemaname = 'buildstake' loop
      execute format('create table shadow.%1$I as table buildstake.%1$I', t);
      execute format('create trigger note after insert or update or delete on buildstake.%I
        execute function shadow.note()', t);
    end loop;
  end $$`,
];

const RESTORE = `do $$ declare t text; begin
  set local session_replication_role = replica;
  for t in delete from shadow.written returning name loop
    execute format('delete from buildstake.%I', t);
    execute format('insert into buildstake.%1$I overriding system value table shadow.%1$I', t);
  end loop;
end $$`;

/** Keeps a copy of every table, so that each request can be judged by what it wrote, and undone. */
export async function shadowDatabase(db: Db) {
  for (const statement of SET_UP) await db.execute(sql.raw(statement));

  function rowsOnlyIn(first: string, second: string, table: string) {
    const rows = (schema: string) =>
      `select to_jsonb(t) - ${COUNTS} as row from ${schema}."${table}" t`;
    return db
      .select({ row: sql<Change['row']>`row` })
      .from(sql.raw(`(${rows(first)} except ${rows(second)}) difference`));
  }

  return {
    restore: () => db.execute(sql.raw(RESTORE)),
    async changes() {
      const changes: Change[] = [];
      const written = await db.select({ table: sql<string>`name` }).from(sql`shadow.written`);
      for (const { table } of written) {
        for (const { row } of await rowsOnlyIn('shadow', 'buildstake', table)) {
          changes.push({ table, kind: 'lost', row });
        }
        for (const { row } of await rowsOnlyIn('buildstake', 'shadow', table)) {
          changes.push({ table, kind: 'gained', row });
        }
      }
      return changes;
    },
  };
}
