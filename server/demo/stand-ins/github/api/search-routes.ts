import { Hono } from 'hono';
import type { Ground } from '../ground.ts';
import { branchOf, historyOf, mayHaveTree } from '../history.ts';
import type { Repo } from '../records.ts';
import { type ApiContext, type ApiEnv, refuse } from './gatekeeper.ts';
import { commitShape, foundPullShape, messageOf } from './history-shapes.ts';
import { pageOf } from './paging.ts';
import { repository } from './repo-shapes.ts';

interface Query {
  authorId?: number;
  /** A phrase of the message. */
  text?: string;
  tree?: string;
  since: number;
  repos: Repo[];
}

interface Hit {
  at: number;
  shape(): object;
}

/** The qualifiers that Buildstake uses. Undefined for any other, and for an unknown account. */
function queryOf({ store }: Ground, words: string): Query | undefined {
  const shown = ['public', 'barred'];
  const repos = [...store.repos.values()].filter(({ visibility }) => shown.includes(visibility));
  const query: Query = { since: 0, repos };
  for (const word of words.split(' ')) {
    const [name, value = ''] = word.split(':');
    if (name === 'author' || name === '-user') {
      const id = store.accountNamed(value)?.id;
      if (!id) return undefined;
      if (name === 'author') query.authorId = id;
      else query.repos = query.repos.filter(({ ownerId }) => ownerId !== id);
    } else if (name === 'committer-date' || name === 'merged') {
      query.since = Date.parse(value.replace('>=', ''));
    } else if (name === 'tree') query.tree = value;
    else if (word.startsWith('"')) query.text = word.slice(1, -1);
    else if (!['is:pr', 'is:merged', 'is:public', 'merge:false'].includes(word)) return undefined;
  }
  return query;
}

/** Spares a search the histories of repositories that it cannot find anything in. */
function mayMatch({ store }: Ground, repo: Repo, { authorId, text, tree }: Query): boolean {
  const { habit, commits, pulls } = repo;
  if (tree) return mayHaveTree(store, repo, tree);
  if (commits.length + pulls.length > 0) return true;
  if (!habit) return false;
  if (text) return habit.style === 'pairs';
  return [habit.authorId, habit.reviewerId, ...habit.outsiderIds].includes(authorId ?? 0);
}

export function searchRoutes(ground: Ground): Hono<ApiEnv> {
  const { store, apiUrl, conditions } = ground;

  /** As on GitHub, there is no ETag, and only the first 1,000 results can be had. */
  const searching =
    (kind: string, hitsIn: (repo: Repo, query: Query) => Hit[], more?: object) =>
    (c: ApiContext): Response => {
      const query = queryOf(ground, c.req.query('q') ?? '');
      if (!query) return refuse(c, 422, 'Validation Failed');
      const hits = (conditions.isSearchSlow ? [] : query.repos)
        .filter((repo) => mayMatch(ground, repo, query))
        .flatMap((repo) => hitsIn(repo, query))
        .filter(({ at }) => at >= query.since)
        .sort((a, b) => (c.req.query('order') === 'asc' ? a.at - b.at : b.at - a.at));
      const page = pageOf(c, `${apiUrl}/search/${kind}`, hits.slice(0, 1000));
      return c.json({
        total_count: hits.length,
        incomplete_results: conditions.isSearchSlow,
        items: page.map((hit) => hit.shape()),
        ...more,
      });
    };

  function pullsIn(repo: Repo, { authorId }: Query): Hit[] {
    return historyOf(store, repo, 'pulls')
      .filter((pull) => pull.authorId === authorId && !pull.isRejected)
      .map((pull) => ({ at: pull.at, shape: () => foundPullShape(ground, repo, pull) }));
  }

  /** Only default branches are searched, and no forks. */
  function commitsIn(repo: Repo, { authorId, text, tree }: Query): Hit[] {
    return (repo.parentId ? [] : branchOf(store, repo))
      .filter((commit) => (tree ? commit.tree === tree : !commit.isMerge))
      .filter((commit) => !authorId || commit.authorId === authorId)
      .filter((commit) => !text || messageOf(ground, commit).includes(text))
      .map((commit) => ({
        at: commit.at,
        shape: () => ({
          ...commitShape(ground, repo, commit),
          repository: repository(ground, repo),
          score: 1,
        }),
      }));
  }

  return new Hono<ApiEnv>()
    .get('/issues', searching('issues', pullsIn, { search_type: 'lexical' }))
    .get('/commits', searching('commits', commitsIn));
}
