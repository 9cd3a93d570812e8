import { desc, eq, getTableColumns, inArray, sql } from 'drizzle-orm';
import type { Project } from '#domain/api/types.ts';
import { authorColumns, users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { contractScans } from '#server/scoring/contract-activity/tables.ts';
import { toRepo } from '../repos/repo-row.ts';
import { repos } from '../repos/tables.ts';
import {
  awardedTags,
  officialTags,
  projectContracts,
  projectRepos,
  projectTeammates,
  teamInvitations,
} from './tables.ts';

type Links = Pick<Project, 'repos' | 'on_chain_links' | 'teammates' | 'official_tags'> & {
  invited: Project['teammates'];
};

/** Reads what hangs on these projects at once; the result gives any one project's share. */
export async function readLinks(db: Db, ids: number[]): Promise<(id: number) => Links> {
  const linkedRepos = await db
    .select({ projectId: projectRepos.projectId, verifiedAt: projectRepos.verifiedAt, repo: repos })
    .from(projectRepos)
    .innerJoin(repos, eq(repos.id, projectRepos.repoId))
    .where(inArray(projectRepos.projectId, ids))
    .orderBy(desc(repos.stars), repos.id);
  const contracts = await db
    .select({ ...getTableColumns(projectContracts), countsFrom: contractScans.countsFrom })
    .from(projectContracts)
    .leftJoin(contractScans, eq(contractScans.contract, projectContracts.address))
    .where(inArray(projectContracts.projectId, ids))
    .orderBy(projectContracts.id);
  const peopleIn = (table: typeof projectTeammates | typeof teamInvitations) =>
    db
      .select({
        projectId: table.projectId,
        place: table.place,
        isInvited: sql<boolean>`${table === teamInvitations}::boolean`,
        person: authorColumns,
      })
      .from(table)
      .innerJoin(users, eq(users.id, table.userId))
      .where(inArray(table.projectId, ids));
  const people = await peopleIn(projectTeammates)
    .unionAll(peopleIn(teamInvitations))
    .orderBy(sql`place`);
  const teammates = people.filter(({ isInvited }) => !isInvited);
  const invited = people.filter(({ isInvited }) => isInvited);
  const tags = await db.select().from(officialTags).orderBy(officialTags.id);
  const awards = await db.select().from(awardedTags).where(inArray(awardedTags.projectId, ids));

  return (id) => {
    const own = ({ projectId }: { projectId: number }): boolean => projectId === id;
    const ownRepos = linkedRepos.filter(own).map(({ repo, verifiedAt }) => ({
      ...toRepo(repo),
      is_verified: verifiedAt !== null && repo.unread !== 'hidden',
      unread: (verifiedAt && repo.unread) ?? undefined,
    }));
    const proved = {
      repo: ownRepos.some(({ is_verified }) => is_verified),
      contract: contracts.some((link) => own(link) && link.verifiedAt),
    };
    const awarded = awards.filter(own).map(({ tagId }) => tagId);
    return {
      repos: ownRepos,
      on_chain_links: contracts.filter(own).map((link) => ({
        id: link.id,
        address: link.address,
        is_verified: link.verifiedAt !== null,
        callers_since: link.verifiedAt ? link.countsFrom?.toISOString() : undefined,
      })),
      teammates: teammates.filter(own).map(({ person }) => person),
      invited: invited.filter(own).map(({ person }) => person),
      official_tags: tags
        .filter((tag) => (tag.earnedBy ? proved[tag.earnedBy] : awarded.includes(tag.id)))
        .map((tag) => ({ id: tag.id, name: tag.name, icon: tag.icon })),
    };
  };
}
