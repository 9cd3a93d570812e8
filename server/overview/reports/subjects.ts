// What a report is about. Its state is asked at each reading, so every way of hiding, banning or
// deleting it reaches the queue.
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { serial, id as uuid } from '#domain/api/fields.ts';
import type { Reportable } from '#domain/contest/reports.ts';
import { projects } from '#server/building/projects/tables.ts';
import { comments } from '#server/feed/comments/tables.ts';
import { posts } from '#server/feed/posts/tables.ts';
import { isByBanned } from '#server/people/profiles/bans.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { reports } from './tables.ts';

export interface Subject {
  kind: Reportable;
  id: string | number;
}

/** Its id in the one spelling that is stored, which the casts below rely on. */
export function keyOf({ kind, id }: Subject): string {
  const { data } = (kind === 'project' ? serial : uuid).safeParse(id);
  if (data === undefined) throw refuseField('id', { code: 'nothing_to_report', kind }, 404);
  return String(data);
}

export const isAbout = (subject: Subject): SQL | undefined =>
  and(eq(reports.kind, subject.kind), eq(reports.subject, keyOf(subject)));

const idIf = (kind: Reportable): SQL =>
  sql`(case when ${reports.kind} = ${kind} then ${reports.subject} end)`;

const hosts = alias(users, 'hosts');

const person = sql`${idIf('person')}::uuid`;
const author = sql`coalesce(${comments.userId}, ${posts.userId}, ${projects.ownerId}, ${person})`;

const isThere = sql`not (
  ${users.isDeleted} or coalesce(${comments.isDeleted}, ${posts.isDeleted}, false)
)`;

const isTakenDown = sql<boolean>`coalesce(
  ${comments.isHidden}, ${posts.isHidden}, ${projects.banned}, ${users.isBanned}
)`;

/** A ban hides what its person wrote, but may have spared their project. */
const isWaiting = sql<boolean>`${reports.dismissedAt} is null and not ${isTakenDown}
  and (${reports.kind} = 'project' or not ${users.isBanned})
  and not ${isByBanned(reports.reporterId)}`;

/** The reports whose subjects have not been deleted, with what the console shows of those. */
export function reported(db: Db, only?: SQL) {
  return db
    .select({
      id: reports.id,
      kind: reports.kind,
      subject: reports.subject,
      // Whoever wrote it, owns it or is it.
      authorId: sql<string>`${users.id}`.as('author_id'),
      isTakenDown: isTakenDown.as('is_taken_down'),
      isWaiting: isWaiting.as('is_waiting'),
      title: sql<string>`coalesce(${posts.title}, ${projects.title}, ${users.nickname})`.as(
        'subject_title',
      ),
      text: sql<string>`coalesce(
        ${comments.content}, ${posts.content}, ${projects.introduction}, ${users.shortIntro}
      )`.as('subject_text'),
      // For a comment, these are of the post that it is under.
      postId: sql<string | null>`${posts.id}`.as('post_id'),
      name: sql<string>`coalesce(${hosts.username}, ${projects.projectName}, ${users.username})`.as(
        'name_in_path',
      ),
    })
    .from(reports)
    .leftJoin(comments, eq(comments.id, sql`${idIf('comment')}::uuid`))
    .leftJoin(posts, eq(posts.id, sql`coalesce(${idIf('post')}::uuid, ${comments.postId})`))
    .leftJoin(hosts, eq(hosts.id, posts.userId))
    .leftJoin(projects, eq(projects.id, sql`${idIf('project')}::integer`))
    .innerJoin(users, eq(users.id, author))
    .where(and(isThere, only))
    .as('reported');
}
