import { expect, test } from 'vitest';
import { REFUSALS } from '#domain/refusals/refusal.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { createApi, type Exchange } from '#src/api/client.ts';
import { errorFromReply, fieldErrors } from '#src/api/errors.ts';

const CONTEST = 'GET /api/contests/current';
const answering = (body: string, status: number) =>
  createApi({ fetch: async () => new Response(body, { status }) }).call(CONTEST, {});

test.each([
  ['the first detail', '{"detail":["First","Second"]}', 'First'],
  ['a lone detail', '{"detail":"Alone"}', 'Alone'],
  ['JSON without one', 'null', 'Server error'],
  ['a page without its tags', '<h1>Bad</h1>\n<p>gateway</p>', 'Bad gateway'],
  ['100 characters of a long text', '😀'.repeat(150), '😀'.repeat(100)],
  ['an empty body', '', 'Server error'],
])('an error’s message is %s', async (_, body, message) => {
  await expect(answering(body, 400)).rejects.toMatchObject({ message, status: 400 });
});

test('a JSON error body is passed on', async () => {
  const named = { code: 'unknown_user', values: { field: 'address' } };
  const body = { detail: ['No'], fields: { address: ['No'] }, ...named };
  await expect(answering(JSON.stringify(body), 400)).rejects.toMatchObject({ body, ...named });
});

test.each([
  ['POST /api/passport/login/', { email: ['email is required.'], password1: ['Short.'] }],
  ['POST /api/passport/register/', { login: ['login is required.'], password: ['Short.'] }],
  [
    'POST /api/passport/social/user_setup/',
    { login: ['login is required.'], password: ['Short.'] },
  ],
  ['POST /api/passport/password/reset/', { login: ['login is required.'], password1: ['Short.'] }],
] as const)('%s names its fields as the form does', async (route, fields) => {
  const sent = { fields: { login: ['login is required.'], password1: ['Short.'] } };
  const api = createApi({ fetch: async () => Response.json(sent, { status: 400 }) });
  const error = await api.call(route, { body: {} }).catch((thrown) => thrown);
  expect(error.body).toEqual({ fields });
});

test('no answer, and a captive portal’s answer, are both a network error', async () => {
  const seen: Exchange[] = [];
  const api = createApi({
    fetch: () => Promise.reject(new TypeError('Failed to fetch')),
    onExchange: (exchange) => seen.push(exchange),
  });
  const failure = {
    message: 'Network error. This was not loaded. Check your connection, and try again.',
    status: 0,
  };
  await expect(api.call(CONTEST, {})).rejects.toMatchObject(failure);
  await expect(answering('<html>Hotel Wi-Fi</html>', 200)).rejects.toMatchObject(failure);
  expect(seen).toEqual([{ status: 0, viewer: null, serverTime: null }]);
});

test.each([
  ['POST /api/passport/metamask/login/', 'Signing in did not finish'],
  ['GET /api/passport/metamask/nonce/', 'Signing in did not finish'],
  ['POST /api/faucet/history', 'Your draw was not confirmed'],
  ['DELETE /api/my-projects/{id}', 'The removal was not confirmed'],
  ['PATCH /api/my-projects/{id}', 'This was not confirmed as saved'],
])('a network error on %s says what did not happen', async (route, undone) => {
  const api = createApi({ fetch: () => Promise.reject(new TypeError('Failed to fetch')) });
  await expect(api.call(route, {})).rejects.toThrow(`Network error. ${undone}.`);
});

const refused = (field, refusal) =>
  errorFromReply(400, JSON.stringify(refuseField(field, refusal).reply));

test.each([
  ['video_url', 'not_text', 'The video link contains a character that is not text.'],
  ['comment_id', 'comment_not_on_post', 'The comment is not on this post.'],
  ['tags.display_name', 'empty', 'The tags must not be empty.'],
  ['image_ids', 'image_repeated', 'The image list names an image twice.'],
  ['username', { code: 'username_taken', username: 'a_b' }, '@a_b is taken.'],
])('a refusal of %s reads as people speak', (field, refusal, message) => {
  expect(refused(field, refusal).message).toBe(message);
});

test('no sentence that starts with a field shows a name on the wire', () => {
  const codes = Object.keys(REFUSALS).filter((code) =>
    String(REFUSALS[code]).startsWith('{field}'),
  );
  expect(codes.length).toBeGreaterThan(40);
  for (const code of codes) {
    const error = refused('on_chain_links.address', code);
    expect(error.message).toMatch(/^The on chain links [^_]+$/);
    expect(fieldErrors(error).on_chain_links).toMatch(/^This [^_]+$/);
  }
});

test('text stays text in a path and a query', async () => {
  const api = createApi({ fetch: async (url) => Response.json(url) });
  const { data } = await api.call('GET /api/event/events-all/{uuid}/users/', {
    params: { uuid: 'a/b?' },
    query: { search: 'x&page=2', cursor: undefined },
  });
  expect(data).toBe('/api/event/events-all/a%2Fb%3F/users/?search=x%26page%3D2');
});

function recording(options = {}) {
  const sent: Request[] = [];
  const api = createApi({
    origin: 'http://127.0.0.1',
    async fetch(url, init) {
      sent.push(new Request(url, init));
      return Response.json({});
    },
    ...options,
  });
  return { api, sent, askers: () => sent.map(({ headers }) => headers.get('Intent-User')) };
}

test('every write names who asked for it, and a read names nobody', async () => {
  const { api, askers } = recording({ viewer: () => 'ann' });
  for (const method of ['POST', 'PUT', 'PATCH', 'DELETE', 'GET'])
    await api.call(`${method} /api/x`, {});
  expect(askers()).toEqual(['ann', 'ann', 'ann', 'ann', null]);
});

test('a held client and a queued change keep their viewer, and a visitor names nobody', async () => {
  let viewer = 'ann';
  const { api, askers } = recording({ viewer: () => viewer });
  const held = api.heldTo(viewer);
  for (viewer of ['bob', 'visitor']) {
    await api.call('POST /api/x', {});
    await held.call('POST /api/x', {});
    await api.call('POST /api/x', { headers: { 'Intent-User': 'cy' } });
  }
  expect(askers()).toEqual(['bob', 'ann', 'cy', null, 'ann', 'cy']);
});

test.each(['POST', 'PUT', 'PATCH'])('%s sends JSON, or a form if asked to', async (method) => {
  const { api, sent } = recording();
  const body = { name: 'a&b=é', tags: [1, 2], link: { to: 'x' }, none: null };
  await api.call(`${method} /api/x`, { body });
  await api.call(`${method} /api/x`, {
    body: { ...body, file: new Blob(['bytes']) },
    asForm: true,
  });
  expect(sent.map((request) => request.method)).toEqual([method, method]);
  expect(sent[0].headers.get('Content-Type')).toBe('application/json');
  expect(await sent[0].json()).toEqual(body);
  const form = await sent[1].formData();
  expect(await form.get('file').text()).toBe('bytes');
  form.delete('file');
  expect([...form]).toEqual([
    ['name', 'a&b=é'],
    ['tags', '1'],
    ['tags', '2'],
    ['link', '{"to":"x"}'],
  ]);
});

test.each([
  [{}, 'same-origin'],
  [{ crossOriginCookies: true }, 'include'],
])('with %o, cookies go by the rule %s', async (options, credentials) => {
  const { api, sent } = recording(options);
  await api.call(CONTEST, {});
  expect(sent[0].credentials).toBe(credentials);
});

test.each([
  ['sent again, in the name of who first asked, once it is given', true, 2, 200],
  ['refused if none is given', false, 1, 403],
])('a request that needs a proof is %s', async (_, isGiven, times, status) => {
  let viewer = 'ann';
  const askers: unknown[] = [];
  const api = createApi({
    viewer: () => viewer,
    async fetch(_url, { headers }) {
      askers.push(new Headers(headers).get('Intent-User'));
      return askers.length > 1
        ? Response.json({})
        : Response.json({ code: 'needs_proof' }, { status: 403 });
    },
    async prove() {
      viewer = 'bob';
      return isGiven;
    },
  });
  const outcome = api.call('POST /api/passport/device/code/', {});
  expect(
    await outcome.then(
      () => 200,
      (error) => error.status,
    ),
  ).toBe(status);
  expect(askers).toEqual(Array(times).fill('ann'));
});
