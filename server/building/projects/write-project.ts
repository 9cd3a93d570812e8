import { and, eq, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type * as api from '#domain/api/my-projects.ts';
import { isSameName } from '#domain/building/builder-search.ts';
import { MAX_PROJECTS_PER_USER } from '#domain/building/project.ts';
import { storedFields } from '#domain/building/project-edit.ts';
import { isBlank } from '#domain/text/invisible.ts';
import { parseWebLink } from '#domain/text/web-link.ts';
import { holdAccount } from '#server/people/profiles/accounts.ts';
import { keepAsCover, keepImages } from '#server/people/uploads/attachments.ts';
import { lockUntilCommit, notifyUsers } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import { refuseClashes } from '#server/platform/http/clashes.ts';
import type { Services } from '#server/platform/services.ts';
import type { BuildingServices } from '../services.ts';
import { setTeam } from '../teams/set-team.ts';
import { endInvitations } from '../teams/tell-team.ts';
import { addProject, searchTextOfRow } from './add-project.ts';
import { keepAsItStood } from './at-deadline.ts';
import { lockOwnProject, lockTeamProject, reviseProject } from './project-row.ts';
import { readProject } from './read-projects.ts';
import { type ProjectRow, projects } from './tables.ts';
import { readTeam } from './team.ts';
import { setContracts, setRepos } from './write-links.ts';

type Changes = z.output<typeof api.editProject.body>;

/** Resolves to the project's id. A `client_id` that was used before edits that project. */
export function createProject(
  services: Services,
  viewer: Viewer,
  { client_id: clientId, ...content }: z.output<typeof api.createProject.body>,
): Promise<number> {
  const { db, clock } = services;
  return db.transaction(async (tx) => {
    await holdAccount(tx, viewer.id);
    // One at a time for each owner: this keeps both the client's id and the limit.
    await lockUntilCommit(tx, `projects:${viewer.id}`);
    const mine = eq(projects.ownerId, viewer.id);
    const sentBefore = and(mine, clientId ? eq(projects.clientId, clientId) : sql`false`);
    const [earlier] = await tx.select().from(projects).where(sentBefore).for('no key update');
    if (!earlier && (await tx.$count(projects, mine)) >= MAX_PROJECTS_PER_USER) {
      throw new ApiError(403, { code: 'too_many_projects', max: MAX_PROJECTS_PER_USER });
    }
    const created = { ownerId: viewer.id, clientId, title: content.title, createdAt: clock.now() };
    const project = earlier ?? (await addProject(tx, created));
    const write = earlier ? changeProject : applyChanges;
    await write({ ...services, db: tx }, project, content, viewer);
    return project.id;
  });
}

export function editProject(
  services: Services,
  viewer: Viewer,
  id: number,
  changes: Changes,
): Promise<void> {
  return services.db.transaction(async (tx) => {
    await changeProject(
      { ...services, db: tx },
      await lockTeamProject(tx, viewer, id),
      changes,
      viewer,
    );
  });
}

/** Deleting what is gone already succeeds, so the request is safe to repeat. */
export function deleteProject(
  { db, onProjectDropping }: BuildingServices,
  viewer: Viewer,
  id: number,
): Promise<void> {
  return db.transaction(async (tx) => {
    // The strongest lock, which also waits for a post that is about to mention the project.
    const [found] = await tx.select().from(projects).where(eq(projects.id, id)).for('update');
    if (!found) return;
    const project = await lockOwnProject(tx, viewer, id);
    if (project.submittedAt !== null) {
      throw new ApiError(403, 'submitted_project_stays');
    }
    if (project.banned) {
      throw new ApiError(403, 'banned_project_stays');
    }
    await notifyUsers(tx, await readTeam(tx, project));
    await endInvitations(tx, id);
    await onProjectDropping(tx, id);
    await tx.delete(projects).where(eq(projects.id, id));
  });
}

/** `inTx.db` is the transaction that has locked the project. */
async function changeProject(
  inTx: Services,
  project: ProjectRow,
  changes: Changes,
  viewer: Viewer,
): Promise<void> {
  const before = await readProject(inTx, project.id, viewer);
  await keepAsItStood(inTx.db, before, inTx.clock.now());
  await applyChanges(inTx, project, changes, viewer);
  const after = await readProject(inTx, project.id, viewer);
  refuseClashes(changes, storedFields(before), storedFields(after), before);
  await notifyUsers(inTx.db, await readTeam(inTx.db, project));
}

async function applyChanges(
  inTx: Services,
  project: ProjectRow,
  changes: Changes,
  viewer: Viewer,
): Promise<void> {
  const { db: tx, clock, wallClock } = inTx;
  const { title = project.title, introduction = project.introduction } = changes;
  const { cover_image_id: coverImageId, repo_ids, on_chain_links, teammates } = changes;
  const tags = changes.tags ? distinctTags(changes.tags) : project.tags;
  const screenshotIds = changes.screenshot_ids && [...new Set(changes.screenshot_ids)];
  const added = screenshotIds?.filter((id) => !project.screenshotIds.includes(id)) ?? [];
  const shown = {
    story: changes.story,
    screenshotIds,
    videoUrl: linkIn(changes, 'video_url'),
    demoUrl: linkIn(changes, 'demo_url'),
    slidesUrl: linkIn(changes, 'slides_url'),
  };
  const contracts = on_chain_links?.map(({ address }) => address);

  // A draft may bring back an image that another of the team chose, and took out meanwhile.
  const team = await readTeam(tx, project);
  if (coverImageId && coverImageId !== project.coverImageId) {
    await keepAsCover(tx, team, coverImageId, wallClock.now());
  }
  await keepImages(tx, team, added, wallClock.now(), 'screenshot_ids');
  if (repo_ids) await setRepos(tx, project, repo_ids, clock.now());
  if (contracts) await setContracts(tx, project, contracts, clock.now());
  if (teammates) await setTeam(inTx, project, teammates, viewer);
  const texts = { title, introduction, tags };
  const searchText = searchTextOfRow({ ...project, ...texts });
  await reviseProject(tx, project.id, { ...texts, ...shown, searchText, coverImageId });
}

/** Tags that read the same are one, shown as it was first written. */
export function distinctTags(typed: NonNullable<Changes['tags']>): ProjectRow['tags'] {
  return typed
    .map(({ name, display_name = name }) => ({
      name: name.normalize('NFKC').toLowerCase(),
      display_name,
    }))
    .filter((tag, place, all) => all.findIndex(({ name }) => isSameName(name, tag.name)) === place);
}

/** Undefined if the edit leaves it alone. */
function linkIn(
  changes: Changes,
  field: 'video_url' | 'demo_url' | 'slides_url',
): string | null | undefined {
  const typed = changes[field];
  if (typed === undefined) return undefined;
  if (!typed || isBlank(typed)) return null;
  const link = parseWebLink(typed);
  if (link) return link;
  throw refuseField(field, field === 'video_url' ? 'bad_video_link' : 'bad_link');
}
