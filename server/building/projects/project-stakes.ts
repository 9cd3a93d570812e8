import { and, eq, gt } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { POOL_KIND } from '#domain/points/staking.ts';
import { isWallet } from '#server/identity/passport/own-wallet.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { type PageQuery, readPage } from '#server/platform/http/paging.ts';
import type { Services } from '#server/platform/services.ts';
import { positions } from '#server/points/staking/tables.ts';
import { readProjects } from './read-projects.ts';
import { projects } from './tables.ts';

const LARGEST = {
  name: 'project-stakes',
  key: positions.amount,
  tie: positions.id,
  descending: true,
};

export async function readProjectStakes(
  services: Services,
  query: PageQuery,
  viewer: Viewer,
): Promise<ReplyOf<'GET /api/staking/projects'>> {
  const { db } = services;
  const held = and(
    isWallet(positions.account, viewer.address),
    eq(positions.kind, POOL_KIND.project),
    gt(positions.amount, 0n),
  );
  const page = await readPage(query, LARGEST, {
    rows: ({ position, after, orderBy, limit, offset }) =>
      db
        .select({ id: projects.id, address: positions.target, amount: positions.amount, position })
        .from(positions)
        .innerJoin(projects, eq(projects.wallet, positions.target))
        .where(and(held, after))
        .orderBy(...orderBy)
        .limit(limit)
        .offset(offset),
    total: () => db.$count(positions, held),
  });

  const ids = page.data.map(({ id }) => id);
  const staked = await readProjects(services, ids, viewer);
  const data = page.data.flatMap(({ id, address, amount }) => {
    const project = staked.find((candidate) => candidate.id === id);
    if (!project) return [];
    const { project_apr, cover_image_url } = project;
    const staking_amount = String(amount);
    return { address, project_id: id, staking_amount, project_apr, cover_image_url, project };
  });
  return { ...page, data };
}
