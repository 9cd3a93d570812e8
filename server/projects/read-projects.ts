import { and, eq, sql } from 'drizzle-orm';
import type { Project } from '../../domain/api/types.ts';
import { searchWords } from '../../domain/builder-search.ts';
import type { Db } from '../db/database.ts';
import { type Order, type Page, type PageQuery, readPage } from '../http/paging.ts';
import { users } from '../profiles/tables.ts';
import { projects } from './tables.ts';

const NEWEST: Order = {
  name: 'projects',
  key: projects.createdAt,
  tie: projects.id,
  descending: true,
};

const PROJECT = {
  id: projects.id,
  project_name: projects.projectName,
  title: projects.title,
  introduction: projects.introduction,
  owner: { username: users.username, nickname: users.nickname, avatar: users.avatar },
};

export async function findProject(db: Db, name: string): Promise<Project | undefined> {
  const [project] = await db
    .select(PROJECT)
    .from(projects)
    .innerJoin(users, eq(users.id, projects.ownerId))
    .where(eq(projects.projectName, name.toLowerCase()));
  return project;
}

export async function readProjects(
  db: Db,
  query: PageQuery & { search?: string },
): Promise<Page<Project>> {
  const words = searchWords(query.search ?? '');
  const wanted = and(...words.map((word) => sql`strpos(${projects.searchText}, ${word}) > 0`));
  const page = await readPage(query, NEWEST, {
    rows: ({ position, after, orderBy, limit, offset }) =>
      db
        .select({ ...PROJECT, position })
        .from(projects)
        .innerJoin(users, eq(users.id, projects.ownerId))
        .where(and(wanted, after))
        .orderBy(...orderBy)
        .limit(limit)
        .offset(offset),
    total: () => db.$count(projects, wanted),
  });
  return { ...page, data: page.data.map(({ position: _, ...project }) => project) };
}
