import type { Ground } from '../ground.ts';
import { type Commit, DEFAULT_BRANCH, type Pull, type Release, type Repo } from '../records.ts';
import { simpleUser, stamp, urlsBelow } from './account-shapes.ts';
import { addressesOf, repository } from './repo-shapes.ts';

/** The stand-in keeps no graph of commits, only how many parents each has. */
const NO_SHA = '0'.repeat(40);
const PULL_URLS = 'comments commits diff issue patch review_comment review_comments statuses'.split(
  ' ',
);
const PULL_LINKS = 'comments commits html issue review_comment review_comments self statuses'.split(
  ' ',
);

export function commitShape(ground: Ground, repo: Repo, commit: Commit): object {
  const { sha, authorId, message } = commit;
  const base = addressesOf(ground, repo);
  const url = `${base.url}/commits/${sha}`;
  const author = authorId === null ? null : simpleUser(ground, authorId);
  const name = authorId === null ? 'Someone' : ground.store.account(authorId).login;
  const signature = { name, email: 'sample@example.org', date: stamp(commit.at) };
  const other = { sha: NO_SHA, url };
  return {
    ...{ sha, node_id: `C_${sha}`, url, comments_url: `${url}/comments` },
    html_url: `${base.html_url}/commit/${sha}`,
    commit: {
      url,
      message,
      author: signature,
      committer: signature,
      comment_count: 0,
      tree: other,
    },
    author,
    committer: author,
    parents: commit.isMerge ? [other, other] : [other],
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

export function checkRunShapes(ground: Ground, repo: Repo, { sha, at, checks }: Commit): object[] {
  if (!checks) return [];
  const id = Math.floor(at / 1000);
  const url = `${addressesOf(ground, repo).url}/check-runs/${id}`;
  const output = { title: null, summary: null, text: null, annotations_count: 0 };
  return [
    {
      ...{ id, node_id: `CR_${id}`, url, html_url: null, details_url: null, external_id: null },
      ...{ name: 'test', head_sha: sha, status: 'completed', conclusion: checks },
      ...{ started_at: stamp(at), completed_at: stamp(at) },
      ...{ check_suite: { id }, app: null, pull_requests: [] },
      output: { ...output, annotations_url: `${url}/annotations` },
    },
  ];
}
