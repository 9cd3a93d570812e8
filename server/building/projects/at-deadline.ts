// A project is copied just before its first edit after the deadline, so nothing has to run on time.
// The team, the proofs and the scores are never copied: they are always as they are now.
import { eq, inArray, lt } from 'drizzle-orm';
import type { Project } from '#domain/api/types.ts';
import { storedFields } from '#domain/building/project-edit.ts';
import { type ContestRow, readContestRow } from '#server/contest/contests/contest-row.ts';
import type { Db } from '#server/platform/db/database.ts';
import { isSameField } from '#server/platform/http/clashes.ts';
import type { Services } from '#server/platform/services.ts';
import { readProjects } from './read-projects.ts';
import { projectSnapshots } from './tables.ts';

/** Where a project shows each field that an edit can change. */
const SHOWN_AS = {
  title: ['title'],
  introduction: ['introduction'],
  story: ['story'],
  screenshot_ids: ['screenshots'],
  demo_url: ['demo_url'],
  slides_url: ['slides_url'],
  tags: ['tags'],
  cover_image_id: ['cover_image_id', 'cover_image_url'],
  repo_ids: ['repos'],
  video_url: ['files'],
  on_chain_links: ['on_chain_links'],
} as const satisfies Record<JudgedField, (keyof Project)[]>;

type JudgedField = Exclude<keyof ReturnType<typeof storedFields>, 'teammates'>;

const FIELDS = Object.keys(SHOWN_AS) as JudgedField[];

export interface ProjectAtDeadline {
  project: Project;
  /** The moment that it shows. Null while that is now. */
  stoodAt: number | null;
  /** The fields that are different now. */
  edited: JudgedField[];
}

function partsOf(project: Partial<Project>, fields: JudgedField[]): Partial<Project> {
  const keys = fields.flatMap((field) => [...SHOWN_AS[field]]);
  return Object.fromEntries(keys.map((key) => [key, project[key]]));
}

/** The deadline once it has passed, or the submission of a project that was let in later. */
function standsAt({ submitted_at }: Project, contest: ContestRow, now: number): number | null {
  const deadline = contest.submissionsCloseAt?.getTime() ?? Infinity;
  if (submitted_at === null || now < deadline) return null;
  return Math.max(deadline, Date.parse(submitted_at));
}

/** Call it with a locked project as it is before an edit. */
export async function keepAsItStood(tx: Db, project: Project, now: number): Promise<void> {
  const stoodAt = standsAt(project, await readContestRow(tx), now);
  if (stoodAt === null) return;
  const { cover_image_id: cover, screenshots = [] } = project;
  const imageIds = [cover ?? [], screenshots.map(({ id }) => id)].flat();
  const copy = { takenAt: now, content: partsOf(project, FIELDS), imageIds };
  await tx
    .insert(projectSnapshots)
    .values({ projectId: project.id, ...copy })
    .onConflictDoUpdate({
      target: projectSnapshots.projectId,
      set: copy,
      // One from before the deadline was moved says nothing of the new one.
      setWhere: lt(projectSnapshots.takenAt, stoodAt),
    });
}

export async function eraseSnapshot(tx: Db, projectId: number): Promise<void> {
  await tx.delete(projectSnapshots).where(eq(projectSnapshots.projectId, projectId));
}

/** In the order of `ids`. */
export async function readProjectsAtDeadline(
  services: Services,
  ids: number[],
): Promise<ProjectAtDeadline[]> {
  const { db, clock } = services;
  // Read before the copies, so that an edit in between is never taken for the original.
  const current = await readProjects(services, ids, undefined);
  const copies = await db
    .select()
    .from(projectSnapshots)
    .where(inArray(projectSnapshots.projectId, ids));
  const contest = await readContestRow(db);
  return current.map((project) => {
    const stoodAt = standsAt(project, contest, clock.now());
    const copy = copies.find(({ projectId }) => projectId === project.id);
    if (stoodAt === null || !copy || copy.takenAt < stoodAt)
      return { project, stoodAt, edited: [] };
    const [then, now] = [storedFields({ ...project, ...copy.content }), storedFields(project)];
    const edited = FIELDS.filter((field) => !isSameField(field, then, now));
    return { project: { ...project, ...partsOf(copy.content, edited) }, stoodAt, edited };
  });
}
