import { createHash } from 'node:crypto';
import type { Ground } from '../ground.ts';
import { pushedAt } from '../history.ts';
import { type Account, DEFAULT_BRANCH, type Repo } from '../records.ts';
import { roleIn } from '../store.ts';
import { simpleUser, stamp, urlsBelow } from './account-shapes.ts';

const REPO_URLS = `archive assignees blobs branches clone collaborators comments commits compare
  contents contributors deployments downloads events forks git git_commits git_refs git_tags hooks
  issue_comment issue_events issues keys labels languages merges milestones notifications pulls
  releases ssh stargazers statuses subscribers subscription svn tags teams trees`.split(/\s+/);

const sha1 = (text: string): string => createHash('sha1').update(text).digest('hex');

export function addressesOf(ground: Ground, repo: Repo): { url: string; html_url: string } {
  const fullName = ground.store.fullName(repo);
  return { url: `${ground.apiUrl}/repos/${fullName}`, html_url: `${ground.webUrl}/${fullName}` };
}

export function repository(ground: Ground, repo: Repo, caller?: Account): object {
  const { id, name, description, language, topics, stars } = repo;
  const addresses = addressesOf(ground, repo);
  const role = roleIn(repo, caller);
  const [admin, push] = [role === 'admin', role !== undefined];
  return {
    ...{ id, node_id: `R_${id}`, name, description, language, topics },
    ...addresses,
    ...urlsBelow(addresses.url, REPO_URLS),
    full_name: ground.store.fullName(repo),
    owner: simpleUser(ground, repo.ownerId),
    private: repo.visibility === 'private',
    fork: repo.parentId !== undefined,
    default_branch: DEFAULT_BRANCH,
    ...{ stargazers_count: stars, watchers: stars, watchers_count: stars },
    ...{ forks: 0, forks_count: 0, open_issues: 0, open_issues_count: 0, size: 0 },
    ...{ has_issues: true, has_projects: false, has_wiki: false, has_pages: false },
    ...{ has_downloads: false, has_discussions: false, archived: false, disabled: false },
    ...{ homepage: null, mirror_url: null, license: null },
    created_at: stamp(repo.createdAt),
    updated_at: stamp(repo.createdAt),
    pushed_at: stamp(pushedAt(ground.store, repo)),
    ...(caller && { permissions: { admin, maintain: admin, push, triage: push, pull: true } }),
  };
}

function originalOf(ground: Ground, repo: Repo): Repo {
  const parent = ground.store.repos.get(repo.parentId ?? 0);
  return parent ? originalOf(ground, parent) : repo;
}

export function fullRepository(ground: Ground, repo: Repo, caller?: Account): object {
  const forked = ground.store.repos.get(repo.parentId ?? 0);
  const parent = forked && repository(ground, forked);
  const source = forked && repository(ground, originalOf(ground, forked));
  const counts = { network_count: 0, subscribers_count: 0 };
  return { ...repository(ground, repo, caller), ...counts, parent, source };
}

export function headOf(repo: Repo, branch: string): string {
  return sha1(JSON.stringify([repo.id, branch, repo.branches[branch]]));
}

export function shortBranch(ground: Ground, repo: Repo, name: string): object {
  const sha = headOf(repo, name);
  const url = `${addressesOf(ground, repo).url}/commits/${sha}`;
  return { name, commit: { sha, url }, protected: false };
}

export function contentFile(ground: Ground, repo: Repo, name: string, content: string): object {
  const url = `${addressesOf(ground, repo).url}/contents/${encodeURIComponent(name)}`;
  return {
    ...{ type: 'file', name, path: name, sha: sha1(content), size: Buffer.byteLength(content) },
    ...{ url, git_url: null, html_url: null, download_url: null },
    _links: { self: url, git: null, html: null },
    encoding: 'base64',
    content: Buffer.from(content).toString('base64').replace(/.{60}/g, '$&\n'),
  };
}
