import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { beforeAll, expect, test } from 'vitest';
import {
  addAccount,
  addGist,
  addRepo,
  commitFile,
  mergePull,
  newCommit,
  pushCommit,
  renameRepo,
} from '#server/demo/stand-ins/github/changes.ts';
import { habitOf } from '#server/demo/stand-ins/github/samples.ts';
import { createStandIn, type StandIn } from '#server/demo/stand-ins/github/stand-in.ts';
import { IN_PROCESS_URL } from '#tests/server/support/in-process.ts';
import { useOwnApp } from '#tests/server/support/own-app.ts';
import { githubDescription } from './support/github-description.ts';

const app = useOwnApp();
const ajv = addFormats(new Ajv({ strict: false, logger: false }));
const REPO = '/repos/{owner}/{repo}';
const SHA = 'a'.repeat(40);
const STALE = 'd'.repeat(40);
const [GIST, FORKED_GIST] = ['b'.repeat(32), 'c'.repeat(32)];
let standIn: StandIn;
let description: Awaited<ReturnType<typeof githubDescription>>;
let token: string;

/** OpenAPI 3.0 allows `nullable` beside no `type`, or beside an `enum` without null, which Ajv does not. */
function withoutBareNullable(_key: string, value: unknown) {
  if (!value || typeof value !== 'object' || !('nullable' in value)) return value;
  if ('type' in value && !('enum' in value)) return value;
  const { nullable, ...schema } = value;
  return nullable ? { anyOf: [schema, { type: 'null' }] } : schema;
}

async function signInToStandIn() {
  const { webUrl, oauth } = standIn.settings;
  const query = `client_id=${oauth?.clientId}&redirect_uri=${IN_PROCESS_URL}`;
  const post = (path: string, body: string) =>
    standIn.answer(
      new Request(`${webUrl}/login/oauth/${path}`, { method: 'POST', body }),
      standIn.store.accountNamed('fern')?.id,
    );
  const back = new URL(
    String((await post(`authorize?${query}`, 'choice=current')).headers.get('Location')),
  );
  const form = `${query}&client_secret=${oauth?.clientSecret}&code=${back.searchParams.get('code')}`;
  return String(
    new URLSearchParams(await (await post('access_token', form)).text()).get('access_token'),
  );
}

beforeAll(async () => {
  description = await githubDescription();
  const { schemas } = description.components;
  ajv.addSchema(
    JSON.parse(JSON.stringify({ components: { schemas } }, withoutBareNullable)),
    'github',
  );

  standIn = createStandIn({ ...app.services, address: 'https://github.example' });
  const { store } = standIn;
  const [fern, guest] = [addAccount(store, 'fern', 400), addAccount(store, 'guest', 400)];
  const kiln = addRepo(store, fern, 'oven', {
    createdAt: fern.createdAt,
    habit: habitOf(store, fern, 'kiln', 1),
  });
  renameRepo(store, kiln, 'kiln');
  pushCommit(store, kiln, fern, {
    sha: SHA,
    authorId: null,
    coAuthorId: guest.id,
    checks: ['failure', 'cancelled', 'action_required', null],
    statuses: ['success', 'pending', 'error'],
  });
  pushCommit(store, kiln, fern, { sha: STALE, checks: 'stale' });
  commitFile(store, kiln, fern, { name: 'notes.txt', content: 'Cone six' });
  commitFile(store, kiln, fern, { name: 'README.md', content: '# Kiln' });
  mergePull(store, kiln, fern, {
    approverIds: [guest.id],
    commits: [newCommit(store, fern, { authoredAt: 0 }), newCommit(store, fern, { isEmpty: true })],
  });
  mergePull(store, kiln, guest, { isRejected: true });
  addRepo(store, guest, 'kiln', { parentId: kiln.id });
  addRepo(store, fern, 'empty');
  addRepo(store, fern, 'private', { visibility: 'private' });
  addRepo(store, fern, 'walled', { visibility: 'barred' });
  addGist(store, fern, 'A code', { id: GIST });
  addGist(store, guest, 'A code', { id: FORKED_GIST, forkOf: GIST });
  token = await signInToStandIn();
});

async function ask(path: string) {
  const headers = { 'User-Agent': 'test', Authorization: `Bearer ${token}` };
  const response = await standIn.answer(new Request(standIn.settings.apiUrl + path, { headers }));
  return { status: response.status, body: await response.json() };
}

function faultsIn(body: unknown, route: string, status: number) {
  const listed = description.paths[route].get.responses[status];
  const response = listed.$ref
    ? description.components.responses[listed.$ref.split('/').at(-1)]
    : listed;
  const schema = JSON.stringify(response.content['application/json'].schema, (key, value) =>
    key === 'discriminator' ? undefined : value,
  );
  const validate = ajv.compile(JSON.parse(schema.replaceAll('"#/', '"github#/')));
  return validate(body)
    ? []
    : validate.errors?.map((error) => `${error.instancePath} ${error.message}`);
}

test.each([
  ['/user', '/user', 200],
  ['/user/9000000000002', '/user/{account_id}', 200],
  ['/user/1', '/user/{account_id}', 404],
  ['/users/fern/repos', '/users/{username}/repos', 200],
  ['/users/fern/gists', '/users/{username}/gists', 200],
  [`/gists/${GIST}`, '/gists/{gist_id}', 200],
  [`/gists/${FORKED_GIST}`, '/gists/{gist_id}', 200],
  ['/repos/fern/kiln', REPO, 200],
  ['/repos/guest/kiln', REPO, 200],
  ['/repos/fern/oven', REPO, 301],
  ['/repos/fern/private', REPO, 404],
  ['/repos/fern/walled', REPO, 403],
  ['/repos/fern/kiln/branches', `${REPO}/branches`, 200],
  ['/repos/fern/kiln/contents/notes.txt', `${REPO}/contents/{path}`, 200],
  ['/repos/fern/kiln/readme', `${REPO}/readme`, 200],
  ['/repos/fern/empty/readme', `${REPO}/readme`, 404],
  ['/repos/fern/kiln/commits?per_page=100', `${REPO}/commits`, 200],
  ['/repos/fern/empty/commits', `${REPO}/commits`, 409],
  [`/repos/fern/kiln/commits/${SHA}/check-runs`, `${REPO}/commits/{ref}/check-runs`, 200],
  [`/repos/fern/kiln/commits/${SHA}/status`, `${REPO}/commits/{ref}/status`, 200],
  [`/repos/fern/kiln/git/commits/${SHA}`, `${REPO}/git/commits/{commit_sha}`, 200],
  ['/repos/fern/kiln/pulls/1/commits', `${REPO}/pulls/{pull_number}/commits`, 200],
  ['/search/issues?q=is:pr is:merged author:fern -user:guest', '/search/issues', 200],
  ['/search/issues?q=is:pr author:nobody', '/search/issues', 422],
  ['/search/commits?q=author:fern merge:false committer-date:>=2020-01-01', '/search/commits', 200],
  ['/search/commits?q="guest@users.noreply.github.com"', '/search/commits', 200],
  [`/search/commits?q=tree:${SHA}`, '/search/commits', 200],
  ['/repos/fern/kiln/pulls?state=closed&per_page=100', `${REPO}/pulls`, 200],
  ['/repos/fern/kiln/pulls/1/reviews', `${REPO}/pulls/{pull_number}/reviews`, 200],
  ['/repos/fern/kiln/releases', `${REPO}/releases`, 200],
])('GET %s answers as GitHub describes %s', async (path, route, expected) => {
  const { status, body } = await ask(path);
  expect(status).toBe(expected);
  expect(body.items ?? body.statuses ?? body).not.toEqual([]);
  expect(faultsIn(body, route, status)).toEqual([]);
});

// GitHub documents that it marks a run so, but its description of a run leaves the word out.
test('a stale check run differs from the description in its conclusion alone', async () => {
  const { body } = await ask(`/repos/fern/kiln/commits/${STALE}/check-runs`);
  const faults = () => faultsIn(body, `${REPO}/commits/{ref}/check-runs`, 200);
  const places = new Set(faults().map((fault) => fault.split(' ')[0]));
  expect([...places]).toEqual(['/check_runs/0/conclusion']);
  body.check_runs[0].conclusion = 'neutral';
  expect(faults()).toEqual([]);
});

test('the description refuses a reply that lacks a field', async () => {
  const { body } = await ask('/repos/fern/kiln');
  const broken = { ...body, owner: { ...body.owner, id: undefined } };
  expect(faultsIn(broken, REPO, 200)).toEqual(["/owner must have required property 'id'"]);
});
