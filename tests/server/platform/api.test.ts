import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, it } from 'vitest';
import * as attestations from '#domain/api/attestations.ts';
import * as builders from '#domain/api/builders.ts';
import * as contests from '#domain/api/contests.ts';
import * as contractProofs from '#domain/api/contract-proofs.ts';
import * as demo from '#domain/api/demo.ts';
import type { Endpoint } from '#domain/api/endpoint.ts';
import * as faucet from '#domain/api/faucet.ts';
import * as missions from '#domain/api/missions.ts';
import * as myProjects from '#domain/api/my-projects.ts';
import * as onboarding from '#domain/api/onboarding.ts';
import * as passport from '#domain/api/passport.ts';
import * as posts from '#domain/api/posts.ts';
import * as profiles from '#domain/api/profiles.ts';
import * as programs from '#domain/api/programs.ts';
import * as projects from '#domain/api/projects.ts';
import * as staking from '#domain/api/staking.ts';
import * as submissions from '#domain/api/submissions.ts';
import * as uploads from '#domain/api/uploads.ts';
import * as whitelist from '#domain/api/whitelist.ts';
import { MINUTE } from '#domain/time.ts';
import { client } from '../support/client.ts';
import { serverUrl } from '../support/server.ts';
import { LOGIN, signIn, signInAsSample, type User } from '../support/users.ts';

const url = serverUrl();
const visitor = client(url);
const endpoints = [
  builders,
  contests,
  demo,
  faucet,
  onboarding,
  passport,
  profiles,
  staking,
  posts,
  projects,
  uploads,
  attestations,
  contractProofs,
  missions,
  myProjects,
  programs,
  submissions,
  whitelist,
]
  .flatMap((module) => Object.values(module))
  .filter((value): value is Endpoint => 'access' in value);

/** These answer only a user who has a project, or has opened the missions. */
const NEEDS_PROGRESS = /^\/api\/(my-projects\/|missions\/(builder|community|tasks))/;

let user: User;
let directory: string;
let builderId: string;
let postId: string;
beforeAll(async () => {
  user = await signIn(url);
  directory = await visitor.directoryPath();
  builderId = (await visitor.profile('miraok')).id;
  postId = (await visitor.read('/api/posts/trending')).data[0].id;
});

function fill(path: string) {
  return path
    .replace('/posts/{id}', `/posts/${postId}`)
    .replace('/projects/{id}', '/projects/1')
    .replace('/campaigns/{id}', '/campaigns/1')
    .replace('/builders-matrixes/{name}', '/builders-matrixes/payments')
    .replace('{comment_id}', randomUUID())
    .replace('{project_name}', 'wagebrook')
    .replace('{id}', builderId)
    .replace('/api/event/events-all/{uuid}/users/', directory);
}

describe('every endpoint', () => {
  it('is in the OpenAPI document, with no reference left dangling', async () => {
    const document = await visitor.read('/api/openapi.json');
    expect(endpoints.length).toBeGreaterThanOrEqual(35);
    for (const { path, method, summary } of endpoints) {
      expect(document.paths[path][method.toLowerCase()].summary).toBe(summary);
    }
    expect(document.paths['/api/uploads'].post.requestBody.content).toEqual({
      'application/octet-stream': { schema: { type: 'string', format: 'binary' } },
    });
    expect(Object.keys(document.paths)).toEqual(
      expect.arrayContaining(['/api/live', '/api/json-rpc/{chainId}']),
    );
    for (const [, name] of JSON.stringify(document).matchAll(/#\/components\/schemas\/(\w+)/g)) {
      expect(document.components.schemas).toHaveProperty(name ?? '');
    }
  });

  it.each(endpoints.filter(({ method, path }) => method === 'GET' && !NEEDS_PROGRESS.test(path)))(
    'GET $path answers by its schema, with or without a last slash',
    async ({ path, reply }) => {
      const scout = await signInAsSample(url, 'scout');
      for (const end of ['', '/']) {
        const bare = fill(path).replace(/\/$/, '');
        const { status, headers, body } = await scout.send(
          'GET',
          `${bare}${end}?user_ids=${builderId}&campaign_id=1`,
        );
        expect(status).toBe(200);
        expect(reply.parse(body)).toEqual(body);
        expect(headers.get('Viewer')).toBe(scout.id);
        expect(headers.get('Cache-Control')).toBe('no-store');
      }
    },
  );

  it.each(endpoints.filter(({ access }) => access === 'user'))(
    '$method $path answers 401 to a visitor',
    async ({ method, path }) => {
      const { status, headers, body } = await visitor.send(method, fill(path));
      expect([status, headers.get('Viewer')]).toEqual([401, 'visitor']);
      expect(body).toEqual({
        detail: ['Please sign in first.'],
        code: 'sign_in_required',
        values: {},
      });
    },
  );

  it.each(endpoints.filter(({ method, headers }) => headers && method !== 'GET'))(
    '$method $path answers 409 to another user’s intent, whatever else is wrong with it',
    async ({ method, path }) => {
      const headers = { 'Intent-User': builderId, 'Intent-Seq': 'first' };
      const reply = await user.send(method, path.replace(/\{\w+\}/g, 'x'), { headers, raw: '{' });
      expect([reply.status, Object.keys(reply.body.fields)]).toEqual([409, ['Intent-User']]);
    },
  );
});

describe('bad input', () => {
  const cursor = (value: unknown) => Buffer.from(JSON.stringify(value)).toString('base64url');
  const ORDER = '-user_state__active_score';

  function expectRefusal(reply: Awaited<ReturnType<User['send']>>, field: string, status = 400) {
    expect([reply.status, Object.keys(reply.body.fields ?? {})]).toEqual([status, [field]]);
    expect(reply.body.detail[0]).toContain(field);
    expect(reply.headers.get('Viewer')).toBe(user.id);
    expect(Math.abs(Number(reply.headers.get('Server-Time')) - Date.now())).toBeLessThan(MINUTE);
  }

  it.each([
    ['page', '0'],
    ['page', '-1'],
    ['page', '1.5'],
    ['page', '1e99'],
    ['current_page', 'NaN'],
    ['page_size', '101'],
    ['page_size', '9'.repeat(40)],
    ['achievement_count', 'three'],
    ['order_by', 'constructor'],
    ['staked_only', 'perhaps'],
    ['search', '%00'],
    ['search', 'x'.repeat(101)],
    ['cursor', 'nonsense'],
    ['cursor', cursor([ORDER, 2, `${'9'.repeat(70)}:1`])],
    ['cursor', cursor([ORDER, 2, `1:${'9'.repeat(19)}`])],
    ['cursor', cursor([ORDER, 2, 'one:two'])],
    ['cursor', cursor(null)],
  ])('in the query: %s=%s', async (field, value) => {
    expectRefusal(await user.send('GET', `${directory}?${field}=${value}`), field);
  });

  it.each([
    ['/api/event/events-all/7/users/', 'uuid', 400],
    [`/api/event/events-all/${randomUUID()}/users/`, 'uuid', 404],
    ['/api/profile/users/a%00b/profile/summary/', 'id', 400],
    ['/api/profile/users/%E0%A4%A/profile/summary/', 'id', 404],
    ['/api/profile/users/user_cards/', 'user_ids', 400],
    ['/api/profile/users/user_cards/?user_ids=1,2', 'user_ids', 400],
    ['/api/staking/history?cursor=x', 'cursor', 400],
    ['/api/staking/devs?order_by=id', 'order_by', 400],
  ])('in the address: %s', async (path, field, status) => {
    expectRefusal(await user.send('GET', path), field, status);
  });

  it.each([
    ['/api/faucet/history', '', 'body'],
    ['/api/faucet/history', '{"address":', 'body'],
    ['/api/faucet/history', 'null', 'body'],
    ['/api/faucet/history', '[]', 'body'],
    ['/api/faucet/history', '{}', 'address'],
    ['/api/faucet/history', '{"address":7}', 'address'],
    ['/api/faucet/history', '{"address":"0x12"}', 'address'],
    ['/api/faucet/history', `{"address":"0x${'12'.repeat(20)}"}`, 'address'],
    [LOGIN, '{"message":"a\\u0000b","signature":"0x00"}', 'message'],
    [LOGIN, '{"message":"\\ud800","signature":"0x00"}', 'message'],
    [LOGIN, '{"message":"hello","signature":"0x00"}', 'message'],
    [LOGIN, '{"message":"hello","signature":"zz"}', 'signature'],
    ['/api/demo/advance', '{"seconds":1e999}', 'seconds'],
    ['/api/demo/advance', '{"seconds":-5}', 'seconds'],
    ['/api/demo/advance', '{"seconds":"60"}', 'seconds'],
  ])('in the body: %s %s', async (path, raw, field) => {
    expectRefusal(await user.send('POST', path, { raw }), field);
    expect((await user.read('/api/faucet/history')).status).toBe('none');
  });

  it.each([
    [{ 'Intent-Client': 'phone', 'Intent-Seq': 'first' }, 'Intent-Seq'],
    [{ 'Intent-Client': 'phone' }, 'Intent-Seq'],
    [{ 'Intent-Seq': '1' }, 'Intent-Client'],
    [{ 'Intent-At': '1e30' }, 'Intent-At'],
  ])('in the headers: %j', async (headers, field) => {
    expectRefusal(
      await user.send('POST', `/api/profile/users/${builderId}/follow`, { headers }),
      field,
    );
    expect((await user.profile(builderId)).is_following).toBe(false);
  });

  it('in size', async () => {
    const body = { address: user.address, padding: 'x'.repeat(300_000) };
    expectRefusal(await user.post('/api/faucet/history', body), 'body', 413);
  });

  it.each([
    ['GET', '/api/nothing'],
    ['PUT', '/api/contests/current'],
  ])('in the route: %s %s', async (method, path) => {
    const reply = await user.send(method, path);
    expect([reply.status, reply.body.detail.length, reply.headers.get('Viewer')]).toEqual([
      404,
      1,
      user.id,
    ]);
  });
});

it('gives each field at fault a code, and the values of its sentence', async () => {
  const { body } = await visitor.send('GET', '/api/posts?page=0&page_size=many');
  const code = 'bad_whole_number';
  const first = { code, values: { field: 'page', min: 1, max: 1_000_000 } };
  expect(body).toMatchObject({
    ...first,
    detail: ['page must be a whole number from 1 to 1000000.', expect.any(String)],
    faults: [first, { code, values: { field: 'page_size' } }],
  });
});
