import { eq, type SQL, sql } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { type ProjectRow, projects } from './tables.ts';
import { readTeam } from './team.ts';

function named(name: string): SQL {
  return eq(projects.projectName, name.trim().toLowerCase().normalize('NFC'));
}

export async function findProjectRow(db: Db, name: string): Promise<ProjectRow | undefined> {
  const [project] = await db.select().from(projects).where(named(name));
  return project;
}

/** Also keeps it from being deleted until `tx` ends, so that a row can refer to it. */
export async function holdProjectRow(tx: Db, name: string): Promise<ProjectRow | undefined> {
  const [project] = await tx.select().from(projects).where(named(name)).for('key share');
  return project;
}

export async function ownProject(db: Db, viewer: Viewer, id: number): Promise<ProjectRow> {
  const [project] = await db.select().from(projects).where(eq(projects.id, id));
  return requireOwner(project, viewer);
}

/** Holds off every other change to the project, its links and its proofs until `tx` ends. */
export async function lockProject(tx: Db, id: number): Promise<ProjectRow | undefined> {
  const [project] = await tx
    .select()
    .from(projects)
    .where(eq(projects.id, id))
    .for('no key update');
  return project;
}

export async function lockOwnProject(tx: Db, viewer: Viewer, id: number): Promise<ProjectRow> {
  return requireOwner(await lockProject(tx, id), viewer);
}

/** For what a teammate may do too. */
export async function lockTeamProject(tx: Db, viewer: Viewer, id: number): Promise<ProjectRow> {
  const project = await lockProject(tx, id);
  if (project && (await readTeam(tx, project)).includes(viewer.id)) return project;
  return requireOwner(project, viewer);
}

/** Also with no `changes`, after a link or a proof changed: the page keeps the highest version. */
export async function reviseProject(
  tx: Db,
  id: number,
  changes: Partial<typeof projects.$inferInsert> = {},
): Promise<void> {
  await tx
    .update(projects)
    .set({ ...changes, version: sql`${projects.version} + 1` })
    .where(eq(projects.id, id));
}

export function noSuchProject(): ApiError {
  return new ApiError(404, 'no_such_project');
}

function requireOwner(project: ProjectRow | undefined, viewer: Viewer): ProjectRow {
  if (!project) throw noSuchProject();
  if (project.ownerId !== viewer.id) throw new ApiError(403, 'not_your_project');
  return project;
}

/** What a project is called once its owner has left. No title gives two hyphens in a row. */
export function deletedName(id: number): string {
  return `deleted--${id}`;
}
