import { POOL_KIND } from '#domain/points/staking.ts';
import { DAY, HOUR } from '#domain/time.ts';
import { searchTextOfRow } from '#server/building/projects/add-project.ts';
import { addOfficialTags } from '#server/building/projects/official-tags.ts';
import {
  awardedTags,
  projectContracts,
  projects,
  projectTeammates,
} from '#server/building/projects/tables.ts';
import { distinctTags } from '#server/building/projects/write-project.ts';
import type { Db } from '#server/platform/db/database.ts';
import { addPools } from '#server/points/staking/pool-sync.ts';
import { idIn } from '../id-in.ts';
import type { Plan } from '../plan.ts';
import type { Terms } from '../terms.ts';
import { guestbooksOf } from './guestbooks.ts';
import { storyOf } from './stories.ts';

/** Writes the demo's projects as submitted. Resolves to their ids, by name. */
export async function seedProjects(tx: Db, plan: Plan, terms: Terms): Promise<Map<string, number>> {
  const people = new Map(plan.builders.map(({ username, id }) => [username, id]));
  const tracks = new Map(terms.tracks.map(({ name, id }) => [name, id]));
  const planned = plan.builders
    .flatMap((builder) => builder.projects)
    .sort((a, b) => a.place - b.place);

  const rows = planned.map((project) => {
    const { name: projectName, title, introduction } = project;
    const tags = distinctTags(project.tags.map((name) => ({ name })));
    const texts = { projectName, title, introduction, tags };
    return {
      ...texts,
      story: storyOf(project),
      demoUrl: `https://example.org/${projectName}`,
      slidesUrl: `https://example.org/${projectName}/slides`,
      searchText: searchTextOfRow(texts),
      ownerId: idIn(people, project.owner),
      wallet: project.account.address,
      trackId: idIn(tracks, project.track),
      createdAt: terms.startedAt.getTime(),
      submittedAt: terms.startedAt.getTime() + (project.place + 1) * HOUR,
    };
  });
  const added = await tx.insert(projects).values(rows).returning();
  const ids = new Map(added.map(({ projectName, id }) => [projectName, id]));
  const wallets = rows.map(({ wallet }) => wallet);
  await addPools(tx, POOL_KIND.project, wallets);

  await tx.insert(projectContracts).values(
    guestbooksOf(plan).map(({ project, address }) => ({
      projectId: idIn(ids, project.name),
      address,
      verifiedAt: new Date(terms.startedAt.getTime() + DAY),
    })),
  );

  const tags = new Map((await addOfficialTags(tx)).map(({ icon, id }) => [icon, id]));
  await tx
    .insert(awardedTags)
    .values(
      planned.flatMap(({ name, awards }) =>
        awards.map((icon) => ({ projectId: idIn(ids, name), tagId: idIn(tags, icon) })),
      ),
    );
  await tx.insert(projectTeammates).values(
    planned.flatMap(({ name, teammates }) =>
      teammates.map((mate, place) => ({
        projectId: idIn(ids, name),
        userId: idIn(people, mate),
        place,
      })),
    ),
  );
  return ids;
}
