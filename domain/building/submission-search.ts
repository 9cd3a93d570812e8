import type { Project } from '../api/types.ts';
import { scoresOf } from '../points/pool.ts';
import { riseOf } from '../scoring/trend.ts';
import { type SortKey, searchRows } from '../text/search-rows.ts';
import { foldForSearch, searchTerms } from './builder-search.ts';
import type { SubmissionOrder } from './submission-order.ts';

interface Searchable {
  title: string;
  project_name: string;
  introduction: string;
  tags: { display_name: string }[];
}

export function projectSearchText({ title, project_name, introduction, tags }: Searchable): string {
  const labels = tags.map((tag) => tag.display_name);
  return foldForSearch([title, project_name, introduction, ...labels].join(' '));
}

const byQuality = (project: Project): SortKey => [project.project_quality, project.id];
const byRise = (project: Project): SortKey => [riseOf(scoresOf(project)), project.id];
const byDate = (project: Project): SortKey => [
  Date.parse(project.submitted_at ?? project.created_at),
  project.id,
];
const byWeight = (project: Project): SortKey => [project.weight, project.pool_id ?? 0];
const byStake = (project: Project): SortKey => [BigInt(project.total_stake), project.pool_id ?? 0];

const SORT_KEYS: Record<SubmissionOrder, (project: Project) => SortKey> = {
  '-project_quality': byQuality,
  '-rising': byRise,
  '-project_apr': byWeight,
  project_apr: byWeight,
  '-created_at': byDate,
  '-total_stake': byStake,
  total_stake: byStake,
};

/** Those of `projects` that the server would list as submissions for this query, in its order. */
export function searchSubmissions<Card extends Project>(
  projects: Card[],
  query: { order: SubmissionOrder; search: string; trackId: number | undefined },
): Card[] {
  const isListed = ({ submitted_at, track }: Project): boolean =>
    submitted_at !== null && (query.trackId === undefined || track?.id === query.trackId);
  const terms = { order: query.order, ...searchTerms(query.search) };
  return searchRows<Card>(projects, terms, {
    sortKeyOf: (project) => (isListed(project) ? SORT_KEYS[query.order](project) : null),
    addressOf: (project) => project.wallet?.address,
    textOf: projectSearchText,
  });
}
