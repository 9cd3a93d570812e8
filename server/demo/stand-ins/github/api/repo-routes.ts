import { Hono } from 'hono';
import type { Ground } from '../ground.ts';
import { branchOf, historyOf, isEmpty, linked } from '../history.ts';
import { type Commit, DEFAULT_BRANCH, type Pull, type Repo } from '../records.ts';
import { type ApiContext, type ApiEnv, answer, notFound, refuse } from './gatekeeper.ts';
import {
  checkRunShapes,
  combinedStatus,
  commitShape,
  gitCommitShape,
  pullShapes,
  releaseShape,
  reviewShapes,
} from './history-shapes.ts';
import { pageOf } from './paging.ts';
import { contentFile, fullRepository, headOf, shortBranch } from './repo-shapes.ts';

const branchesOf = (repo: Repo): string[] =>
  [...new Set([DEFAULT_BRANCH, ...Object.keys(repo.branches)])].sort();

/** The routes below one repository, which is found before they run. */
export function repoRoutes(ground: Ground): Hono<ApiEnv> {
  const { store, apiUrl } = ground;
  const routes = new Hono<ApiEnv>();
  // As on GitHub, the next page is addressed by id, whichever way the first was.
  const paged = <T>(c: ApiContext, list: string, items: T[]): T[] =>
    pageOf(c, `${apiUrl}/repositories/${c.var.repo.id}/${list}`, items);

  routes.get('/', (c) => {
    const { repo, caller } = c.var;
    const reply = answer(c, fullRepository(ground, repo, caller));
    if (repo.isAboutToHide)
      store.put(Object.assign(repo, { visibility: 'private', isAboutToHide: false }));
    return reply;
  });

  routes.get('/branches', (c) => {
    const { repo } = c.var;
    const names = paged(c, 'branches', isEmpty(store, repo) ? [] : branchesOf(repo));
    return answer(
      c,
      names.map((name) => shortBranch(ground, repo, name)),
    );
  });

  routes.get('/contents/:file', (c) => {
    const { repo } = c.var;
    const ref = c.req.query('ref') ?? DEFAULT_BRANCH;
    const branch = branchesOf(repo).find((name) => ref === name || ref === headOf(repo, name));
    const files = Object.entries(repo.branches[branch ?? ''] ?? {});
    const file = files.find(([name]) => name === c.req.param('file'));
    return file ? answer(c, contentFile(ground, repo, ...file)) : notFound(c);
  });

  routes.get('/readme', (c) => {
    const { repo } = c.var;
    const files = Object.entries(repo.branches[DEFAULT_BRANCH] ?? {});
    const file = files.find(([name]) => /^readme(\.|$)/i.test(name));
    return file ? answer(c, contentFile(ground, repo, ...file)) : notFound(c);
  });

  routes.get('/commits', (c) => {
    const { repo } = c.var;
    if (isEmpty(store, repo)) return refuse(c, 409, 'Git Repository is empty.');
    const since = Date.parse(c.req.query('since') ?? '') || 0;
    const until = Date.parse(c.req.query('until') ?? '') || Infinity;
    const within = branchOf(store, repo).filter(({ at }) => at >= since && at < until + 1000);
    return answer(
      c,
      paged(c, 'commits', within).map((commit) => commitShape(ground, repo, commit)),
    );
  });

  const aboutCommit = (shape: (repo: Repo, commit: Commit) => object) => (c: ApiContext) => {
    const { repo } = c.var;
    const commit = historyOf(store, repo, 'commits').find(({ sha }) => sha === c.req.param('sha'));
    return commit
      ? answer(c, shape(repo, commit))
      : refuse(c, 422, 'No commit found for this SHA.');
  };

  routes.get(
    '/commits/:sha/check-runs',
    aboutCommit((repo, commit) => {
      const runs = checkRunShapes(ground, repo, commit);
      return { total_count: runs.length, check_runs: runs };
    }),
  );

  routes.get(
    '/commits/:sha/status',
    aboutCommit((repo, commit) => combinedStatus(ground, repo, commit)),
  );

  routes.get('/git/commits/:sha', (c) => {
    const commit = branchOf(store, c.var.repo).find(({ sha }) => sha === c.req.param('sha'));
    return commit ? answer(c, gitCommitShape(ground, c.var.repo, commit)) : notFound(c);
  });

  routes.get('/pulls', (c) => {
    const { state = 'open', base } = c.req.query();
    const pulls = historyOf(store, c.var.repo, 'pulls').filter(
      (pull) => state !== 'open' && (!base || base === (pull.base ?? DEFAULT_BRANCH)),
    );
    return answer(c, pullShapes(ground, c.var.repo, paged(c, 'pulls', pulls)));
  });

  const ofPull = (list: string, itemsOf: (repo: Repo, pull: Pull) => object[]): void => {
    routes.get(`/pulls/:number/${list}`, (c) => {
      const wanted = Number(c.req.param('number'));
      const pull = historyOf(store, c.var.repo, 'pulls').find(({ number }) => number === wanted);
      if (!pull) return notFound(c);
      return answer(c, paged(c, `pulls/${wanted}/${list}`, itemsOf(c.var.repo, pull)));
    });
  };

  ofPull('reviews', (repo, pull) => reviewShapes(ground, repo, pull));

  ofPull('commits', (repo, { commits = [] }) => {
    const base = branchOf(store, repo).find(({ at }) => at < (commits[0]?.at ?? 0));
    return linked(commits.slice(0, 250), base).map((commit) => commitShape(ground, repo, commit));
  });

  routes.get('/releases', (c) => {
    const releases = paged(c, 'releases', historyOf(store, c.var.repo, 'releases'));
    return answer(
      c,
      releases.map((release) => releaseShape(ground, c.var.repo, release)),
    );
  });

  return routes;
}
