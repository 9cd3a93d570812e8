import type { Repo } from '#domain/api/types.ts';
import type { repos } from './tables.ts';

export type RepoRow = typeof repos.$inferSelect;

export function toRepo(row: RepoRow): Repo {
  return {
    id: row.id,
    name: row.name,
    full_name: row.fullName,
    description: row.description,
    html_url: row.htmlUrl,
    stargazers_count: row.stars,
    language: row.language,
    topics: row.topics,
  };
}
