import type { PoolNews, Project, UserCard } from '../api/types.ts';
import { t } from '../language/t.ts';
import { profilePath, projectPath } from '../web/page-paths.ts';
import { POOL_KIND, type PoolId } from './staking.ts';

/** A builder's or a project's pool, as the indexer last saw it. */
export interface Pool extends PoolId {
  name: string;
  /** The path of its builder's or project's page. */
  page?: string;
  weight: number;
  apr: number;
  total: bigint;
  /** The block that `total` and `apr` are true for. */
  indexedBlock: number;
  buildIndex: number;
  /** Eight weekly scores, oldest first. The last is of the week under way. */
  weeks: number[];
  /** Unknown in a row that an earlier version saved. */
  backers: number | undefined;
  /** Why it takes no new stakes. */
  closed: string | null;
}

export function builderPool({ user_staking: staking, nickname, username }: UserCard): Pool | null {
  if (!staking) return null;
  return {
    kind: POOL_KIND.builder,
    address: staking.address,
    name: nickname,
    page: profilePath(username),
    weight: staking.weight,
    apr: staking.est_apy,
    total: BigInt(staking.total_staked),
    indexedBlock: staking.indexed_block,
    buildIndex: staking.building_progress,
    weeks: staking.weekly_scores,
    backers: staking.backers,
    closed: staking.weight === 0 ? t('This builder’s pool is not open to new stakes.') : null,
  };
}

export function closureOf(project: Project): string | null {
  if (project.is_deleted) return t('Deleted');
  if (project.banned) return t('Banned');
  return project.withdrawn_at ? t('Withdrawn') : null;
}

function whyClosed(project: Project): string | null {
  if (project.is_deleted) return t('This project has been deleted.');
  if (project.banned) return t('This project has been banned.');
  return project.withdrawn_at ? t('This project has been withdrawn.') : null;
}

export function scoresOf({ build_index: scores }: Project): Pick<Pool, 'weeks' | 'buildIndex'> {
  return { weeks: scores.build_index.map(({ index }) => index), buildIndex: scores.index };
}

export function projectPool(project: Project): Pool | null {
  if (!project.wallet || !project.submitted_at) return null;

  const unopened = project.stakable ? null : t('This project’s pool is about to open.');
  return {
    kind: POOL_KIND.project,
    address: project.wallet.address,
    name: project.title,
    page: projectPath(project.project_name),
    weight: project.weight,
    apr: project.project_apr,
    total: BigInt(project.total_stake),
    indexedBlock: project.indexed_block,
    ...scoresOf(project),
    backers: project.backers,
    closed: whyClosed(project) ?? unopened,
  };
}

/** The pool with the figures that the indexer has given since its row was loaded, if any. */
export function withNews(pool: Pool, news: PoolNews | undefined): Pool {
  if (!news || news.indexed_block < pool.indexedBlock) return pool;
  const { weight, apr, build_index: buildIndex, indexed_block: indexedBlock } = news;
  const hasTurned = (weight === 0) !== (pool.weight === 0);
  const now = weight === 0 ? t('This pool is not open to new stakes.') : null;
  const closed = hasTurned ? now : pool.closed;
  return {
    ...pool,
    weight,
    apr,
    buildIndex,
    weeks: news.weekly_scores ?? pool.weeks,
    backers: news.backers ?? pool.backers,
    total: BigInt(news.total_staked),
    indexedBlock,
    closed,
  };
}
