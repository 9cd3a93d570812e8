import { eq, inArray } from 'drizzle-orm';
import type { Project } from '#domain/api/types.ts';
import { shownWeeks } from '#domain/build-index.ts';
import { aprPercent } from '#domain/points/staking.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { readEmission } from '#server/contest/contests/emission.ts';
import { authorColumns, users } from '#server/people/profiles/tables.ts';
import { uploadPath } from '#server/people/uploads/image.ts';
import { indexedBlock } from '#server/platform/chain/checkpoints.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { pools } from '#server/points/staking/tables.ts';
import { coverPath } from '../covers/routes.ts';
import { deletedName, noSuchProject } from './project-row.ts';
import { readLinks } from './read-links.ts';
import { projectPool, projects } from './tables.ts';

/** In the order of `ids`, and in the same number of queries however many they are. */
export async function readProjects(
  { db, clock }: Services,
  ids: number[],
  viewer: Viewer | undefined,
): Promise<Project[]> {
  if (ids.length === 0) return [];
  // Read before the links, so that they are never older than the `version` that they come under.
  const rows = await db
    .select({ project: projects, owner: authorColumns, pool: pools, block: indexedBlock })
    .from(projects)
    .innerJoin(users, eq(users.id, projects.ownerId))
    .leftJoin(pools, projectPool)
    .where(inArray(projects.id, ids));
  const linksOf = await readLinks(db, ids);
  const emission = await readEmission(db, clock.now());
  const { tracks } = await readContestRow(db);

  rows.sort((a, b) => ids.indexOf(a.project.id) - ids.indexOf(b.project.id));
  return rows.map(({ project, owner, pool, block }) => {
    const { id, coverImageId, submittedAt, weeklyScores } = project;
    const track = tracks.find((candidate) => candidate.id === project.trackId);
    const weight = pool?.weight ?? 0;
    const apr = aprPercent(emission, weight);
    const links = linksOf(id);
    const isOfTeam = [owner, ...links.teammates].some((person) => person.id === viewer?.id);
    return {
      id,
      version: project.version,
      client_id: viewer?.id === owner.id ? project.clientId : null,
      project_name: project.projectName,
      title: project.title,
      introduction: project.introduction,
      story: project.story,
      screenshots: project.screenshotIds.map((id) => ({ id, url: uploadPath(id) })),
      demo_url: project.demoUrl,
      slides_url: project.slidesUrl,
      owner,
      cover_image_id: coverImageId,
      cover_image_url: coverImageId ? uploadPath(coverImageId) : coverPath(id),
      tags: project.tags.map((tag) => ({ id: tag.name, ...tag, type: 'custom' })),
      ...links,
      invited: links.invited.filter((person) => isOfTeam || person.id === viewer?.id),
      files: project.videoUrl ? [{ type: 'VIDEO', url: project.videoUrl }] : [],
      wallet: project.wallet && { address: project.wallet },
      track: track ? { id: track.id, title: track.title } : null,
      submitted_at: submittedAt === null ? null : new Date(submittedAt).toISOString(),
      is_let_in_late: project.isLetInLate,
      withdrawn_at: project.withdrawnAt?.toISOString() ?? null,
      banned: project.banned,
      is_deleted: project.projectName === deletedName(id),
      stakable: weight > 0 && !project.banned && !project.withdrawnAt,
      project_apr: apr,
      build_index: {
        apr,
        index: project.buildIndex,
        build_index: shownWeeks(weeklyScores).map((index) => ({ index })),
      },
      project_quality: project.activeScore,
      weight,
      pool_id: pool?.id ?? null,
      backers: pool?.backers ?? 0,
      total_stake: String(pool?.totalStaked ?? 0n),
      indexed_block: block,
      created_at: new Date(project.createdAt).toISOString(),
    };
  });
}

export async function readProject(
  services: Services,
  id: number,
  viewer: Viewer | undefined,
): Promise<Project> {
  const [project] = await readProjects(services, [id], viewer);
  if (!project) throw noSuchProject();
  return project;
}
