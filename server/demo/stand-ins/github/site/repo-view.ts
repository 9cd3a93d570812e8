import { html } from 'hono/html';
import { stamp } from '../api/account-shapes.ts';
import { addressesOf } from '../api/repo-shapes.ts';
import type { Ground } from '../ground.ts';
import { historyOf } from '../history.ts';
import { type Account, type Commit, DEFAULT_BRANCH, type Repo } from '../records.ts';
import { roleIn } from '../store.ts';
import type { Html } from './layout.ts';

const SHOWN = 8;

interface Entry {
  /** Below the repository's page. */
  path: string;
  title: string;
  authorId: number | null;
  at: number;
  remark?: string;
}

function commitEntry(commit: Commit): Entry {
  const { sha, message, checks = [], statuses = [] } = commit;
  const outcomes = [checks, statuses].flat().join(', ');
  return {
    ...commit,
    path: `commit/${sha}`,
    title: message,
    remark: outcomes && `checks: ${outcomes}`,
  };
}

/** The commits of pull requests' own branches. */
export function branchEntriesOf({ store }: Ground, repo: Repo): Entry[] {
  return historyOf(store, repo, 'pulls').flatMap(({ commits = [] }) => commits.map(commitEntry));
}

export function entriesOf({ store }: Ground, repo: Repo): Record<string, Entry[]> {
  return {
    Commits: historyOf(store, repo, 'commits').map(commitEntry),
    'Pull requests': historyOf(store, repo, 'pulls').map((pull) => ({
      ...pull,
      path: `pull/${pull.number}`,
      title: `#${pull.number} ${pull.title}`,
      remark: pull.approverIds.map((id) => `approved by ${store.account(id).login}`).join(', '),
    })),
    Releases: historyOf(store, repo, 'releases').map((release) => ({
      ...release,
      path: `releases/tag/${release.tag}`,
      title: release.tag,
    })),
  };
}

export function byline({ store }: Ground, { authorId, at, remark }: Entry): string {
  const author = authorId === null ? 'someone' : store.account(authorId).login;
  const time = `${stamp(at).slice(0, 16).replace('T', ' ')} UTC`;
  return [author, time, remark].filter(Boolean).join(' · ');
}

export function repoView(ground: Ground, repo: Repo, visitor: Account | undefined): Html {
  const { html_url: home } = addressesOf(ground, repo);
  const role = roleIn(repo, visitor);
  const other = repo.visibility === 'private' ? 'public' : 'private';
  const files = Object.keys(repo.branches[DEFAULT_BRANCH] ?? {});
  const facts = [
    repo.visibility === 'private' ? 'Private' : 'Public',
    repo.language,
    `${repo.stars} stars`,
  ];
  const actions = html`
    <form method="post">
      <button name="action" value="push">Push a commit</button>
      <button name="action" value="merge">Merge a reviewed pull request</button>
      ${role === 'admin' && html`<button name="action" value="${other}">Make ${other}</button>`}
    </form>`;
  const sections = Object.entries(entriesOf(ground, repo))
    .filter(([, entries]) => entries.length > 0)
    .map(([heading, entries]) => {
      const items = entries
        .slice(0, SHOWN)
        .map(
          (entry) =>
            html`<li><a href="${home}/${entry.path}">${entry.title}</a><small>${byline(ground, entry)}</small></li>`,
        );
      return html`<h2>${heading}</h2><ul>${items}</ul>`;
    });
  return html`
    <p>${repo.description}<small>${facts.filter(Boolean).join(' · ')}</small></p>
    ${role && actions}
    ${files.length > 0 && html`<h2>Files</h2><ul>${files.map((name) => html`<li>${name}</li>`)}</ul>`}
    ${sections}`;
}
