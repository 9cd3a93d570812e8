import type { Ground } from '../ground.ts';
import type { LinkedCommit } from '../history.ts';
import { type Commit, DEFAULT_BRANCH, type Pull, type Release, type Repo } from '../records.ts';
import { simpleUser, stamp, urlsBelow } from './account-shapes.ts';
import { addressesOf, repository } from './repo-shapes.ts';

/** For what the stand-in does not keep, such as a merge's second parent. */
const NO_SHA = '0'.repeat(40);
const PULL_URLS = 'comments commits diff issue patch review_comment review_comments statuses'.split(
  ' ',
);
const PULL_LINKS = 'comments commits html issue review_comment review_comments self statuses'.split(
  ' ',
);

/** With the trailer that names a co-author, by the address that GitHub gives their account. */
export function messageOf({ store }: Ground, { message, coAuthorId }: Commit): string {
  if (!coAuthorId) return message;
  const { id, login } = store.account(coAuthorId);
  return `${message}\n\nCo-authored-by: ${login} <${id}+${login}@users.noreply.github.com>`;
}

/** What git itself knows of a commit. */
export function gitCommitShape(
  ground: Ground,
  repo: Repo,
  commit: LinkedCommit,
): Record<string, unknown> {
  const { sha, authorId, at, authoredAt = at, parentSha } = commit;
  const base = addressesOf(ground, repo);
  const place = {
    url: `${base.url}/git/commits/${sha}`,
    html_url: `${base.html_url}/commit/${sha}`,
  };
  const name = authorId === null ? 'Someone' : ground.store.account(authorId).login;
  const signature = { name, email: 'sample@example.org' };
  const parents = commit.isMerge ? [parentSha ?? NO_SHA, NO_SHA] : parentSha ? [parentSha] : [];
  return {
    ...{ sha, node_id: `C_${sha}`, ...place, message: messageOf(ground, commit) },
    author: { ...signature, date: stamp(authoredAt) },
    committer: { ...signature, date: stamp(at) },
    tree: { sha: commit.tree, url: place.url },
    parents: parents.map((parent) => ({ sha: parent, ...place })),
    verification: {
      ...{ verified: false, reason: 'unsigned' },
      ...{ signature: null, payload: null, verified_at: null },
    },
  };
}

export function commitShape(ground: Ground, repo: Repo, commit: LinkedCommit): object {
  const { sha, node_id, html_url, parents, ...inGit } = gitCommitShape(ground, repo, commit);
  const url = `${addressesOf(ground, repo).url}/commits/${sha}`;
  const author = commit.authorId === null ? null : simpleUser(ground, commit.authorId);
  return {
    ...{ sha, node_id, url, html_url, comments_url: `${url}/comments`, parents },
    commit: { ...inGit, comment_count: 0 },
    author,
    committer: author,
  };
}

/** As a search finds it: as an issue. */
export function foundPullShape(ground: Ground, repo: Repo, pull: Pull): object {
  const { number, title, authorId, at } = pull;
  const base = addressesOf(ground, repo);
  const url = `${base.url}/issues/${number}`;
  const html_url = `${base.html_url}/pull/${number}`;
  return {
    ...{ id: number, node_id: `PR_${number}`, number, title, url, html_url, state: 'closed' },
    ...urlsBelow(url, ['labels', 'comments', 'events']),
    repository_url: base.url,
    user: simpleUser(ground, authorId),
    author_association: associationOf(repo, authorId),
    ...{ locked: false, assignee: null, milestone: null, labels: [], comments: 0, score: 1 },
    ...{ created_at: stamp(at), updated_at: stamp(at), closed_at: stamp(at) },
    pull_request: { url, html_url, diff_url: null, patch_url: null, merged_at: stamp(at) },
  };
}

export function pullShapes(ground: Ground, repo: Repo, pulls: Pull[]): object[] {
  const base = addressesOf(ground, repo);
  const side = {
    sha: NO_SHA,
    repo: repository(ground, repo),
    user: simpleUser(ground, repo.ownerId),
  };
  return pulls.map(({ number, title, authorId, at, isRejected, base: ref = DEFAULT_BRANCH }) => {
    const url = `${base.url}/pulls/${number}`;
    return {
      ...{ id: number, node_id: `PR_${number}`, number, title, url, state: 'closed' },
      html_url: `${base.html_url}/pull/${number}`,
      ...urlsBelow(url, PULL_URLS),
      _links: Object.fromEntries(PULL_LINKS.map((name) => [name, { href: url }])),
      user: simpleUser(ground, authorId),
      author_association: associationOf(repo, authorId),
      base: { ...side, label: ref, ref },
      head: { ...side, label: `change-${number}`, ref: `change-${number}` },
      ...{ body: null, assignee: null, milestone: null, auto_merge: null, labels: [] },
      ...{ locked: false, merge_commit_sha: null },
      ...{ created_at: stamp(at), updated_at: stamp(at), closed_at: stamp(at) },
      merged_at: isRejected ? null : stamp(at),
    };
  });
}

function associationOf(repo: Repo, accountId: number): string {
  if (repo.ownerId === accountId) return 'OWNER';
  return repo.roles[accountId] ? 'COLLABORATOR' : 'CONTRIBUTOR';
}

export function reviewShapes(ground: Ground, repo: Repo, pull: Pull): object[] {
  const base = addressesOf(ground, repo);
  const url = `${base.url}/pulls/${pull.number}`;
  const page = `${base.html_url}/pull/${pull.number}`;
  return pull.approverIds.map((id) => ({
    ...{ id, node_id: `PRR_${id}`, state: 'APPROVED', body: '', commit_id: NO_SHA },
    ...{ html_url: page, pull_request_url: url, submitted_at: stamp(pull.at) },
    _links: { html: { href: page }, pull_request: { href: url } },
    user: simpleUser(ground, id),
    author_association: associationOf(repo, id),
  }));
}

export function releaseShape(ground: Ground, repo: Repo, { tag, authorId, at }: Release): object {
  const base = addressesOf(ground, repo);
  const id = Math.floor(at / 1000);
  const url = `${base.url}/releases/${id}`;
  return {
    ...{ id, node_id: `RE_${id}`, url, name: tag, tag_name: tag, assets: [] },
    html_url: `${base.html_url}/releases/tag/${tag}`,
    ...urlsBelow(url, ['assets', 'upload', 'tarball', 'zipball']),
    ...{ draft: false, prerelease: false, target_commitish: DEFAULT_BRANCH },
    ...{ created_at: stamp(at), published_at: stamp(at) },
    author: simpleUser(ground, authorId),
  };
}

export function checkRunShapes(ground: Ground, repo: Repo, commit: Commit): object[] {
  const { sha, at, checks = [] } = commit;
  const output = { title: null, summary: null, text: null, annotations_count: 0 };
  return [checks].flat().map((conclusion, place) => {
    const id = Math.floor(at / 1000) + place;
    const url = `${addressesOf(ground, repo).url}/check-runs/${id}`;
    return {
      ...{ id, node_id: `CR_${id}`, url, html_url: null, details_url: null, external_id: null },
      ...{ name: `test-${place}`, head_sha: sha, conclusion },
      status: conclusion ? 'completed' : 'waiting',
      ...{ started_at: stamp(at), completed_at: conclusion && stamp(at) },
      ...{ check_suite: { id }, app: null, pull_requests: [] },
      output: { ...output, annotations_url: `${url}/annotations` },
    };
  });
}

export function combinedStatus(ground: Ground, repo: Repo, commit: Commit): object {
  const { sha, at, statuses = [] } = commit;
  const url = `${addressesOf(ground, repo).url}/commits/${sha}`;
  const isPending = statuses.length === 0 || statuses.includes('pending');
  const hasFailed = statuses.includes('failure') || statuses.includes('error');
  return {
    ...{ sha, url: `${url}/status`, commit_url: url, total_count: statuses.length },
    state: hasFailed ? 'failure' : isPending ? 'pending' : 'success',
    repository: repository(ground, repo),
    statuses: statuses.map((state, id) => ({
      ...{ id, node_id: `SC_${id}`, url, state, context: `ci-${id}` },
      ...{ description: null, target_url: null, avatar_url: null },
      ...{ created_at: stamp(at), updated_at: stamp(at) },
    })),
  };
}
