import { pino } from 'pino';
import { privateKeyToAccount } from 'viem/accounts';
import { beforeAll, expect, it, vi } from 'vitest';
import { errorReply } from '#domain/api/fields.ts';
import { type App, createApp } from '#server/app.ts';
import { demoKey } from '#server/demo/keys.ts';
import type { Api } from '#server/platform/http/api.ts';
import { describeError } from '#server/platform/redact.ts';
import { useOwnDemo } from '#tests/server/support/own-demo.ts';
import { plain } from '#tests/server/support/pictures.ts';
import { signIn, signInAsSample, type User } from '#tests/server/support/users.ts';
import { type Attempt, badAttempts, fairAttempts, partsOf } from './every-route/attempts.ts';
import { type Document, type Operation, operationsIn } from './every-route/operations.ts';
import { gatherOwnedRows } from './every-route/owned-rows.ts';
import { type Change, shadowDatabase } from './every-route/shadow.ts';

const MEMBER = '/api/event/events/{event}/users/{user}';

/** Anyone who opens a profile adds to these, under its owner's id. */
const VIEW_COUNTS = ['profile_views', 'profile_view_totals'];

/** Each is a route and a field of it that may name another person's thing. Any other must refuse. */
const MEANT_FOR_OTHERS = [
  'POST /api/posts project_name',
  'POST /api/posts/{id}/like id',
  'DELETE /api/posts/{id}/like id',
  'POST /api/posts/{id}/comments id',
  'POST /api/reports id',
  'POST /api/profile/users/{id}/follow id',
  'DELETE /api/profile/users/{id}/follow id',
  'POST /api/profile/social/users/{id}/visitors/ id',
  ...['likers/like', 'likers/unlike'].map((end) => `POST ${MEMBER}/${end}/ user`),
  `GET ${MEMBER}/liked/ user`,
  'POST /api/my-teams/{id}/answer id',
  'DELETE /api/my-teams/{id} id',
  // Each user has their own of these, so the caller gets a new project.
  'POST /api/my-projects client_id',
];

/** Routes that no request here can satisfy, with words of the refusal that shows it got in. */
const CANNOT_SUCCEED: Record<string, string> = {
  'POST /api/admin/settlement': 'once claims close',
  'POST /api/admin/amendment': 'Settle the results first',
  'POST /api/admin/publication': 'Give at least one award',
  'POST /api/admin/payments': 'Settle the results first',
  'POST /api/admin/people/{id}/credits/voiding': 'no such prize credit',
  'POST /api/passport/github/challenge/': 'has no public gist',
  'POST /api/admin/people/{id}/place': 'no such request',
  'POST /api/notifications/unsubscribe': 'not from one of our mails',
  'POST /api/judging/link/find': 'This link does not work',
  'POST /api/judging/link/accept': 'This link does not work',
  'POST /api/passport/login/': 'password is wrong',
  'POST /api/passport/register/verify-email/': 'code is wrong',
  'POST /api/passport/password/reset/': 'code is wrong',
  'POST /api/passport/email/{email}/verify/': 'code is wrong',
  'POST /api/passport/email/{email}/primary/': 'Verify this address first',
  'POST /api/passport/email/{email}/proof-code/': 'Verify this address first',
  'POST /api/passport/email/{email}/prove/': 'Verify this address first',
};

/** Routes that are sent a secret of the owner's, whose holder is meant to become the owner. */
const SIGN_IN_AS_OWNER = ['POST /api/passport/device/login/'];

/** An organiser is meant to do this to anyone's. */
const MODERATING = ['DELETE /api/posts/{id}/comments/{comment_id}'];

/** It shows an organiser the owner's contacts. */
const WITH_CONTACTS = 'GET /api/admin/people/{id}';

// Each test sends thousands of requests.
vi.setConfig({ testTimeout: 400_000 });

const demo = useOwnDemo();
const faults: string[] = [];
let app: App;
let router: Api;
let operations: Operation[];
let people: Record<'owner' | 'other' | 'organiser', User>;
let picture: Uint8Array<ArrayBuffer>;
let owned: Awaited<ReturnType<typeof gatherOwnedRows>>;
let shadow: Awaited<ReturnType<typeof shadowDatabase>>;

// The app is the one that a real contest runs, over the demo's data and chain.
beforeAll(async () => {
  const log = pino(
    { level: 'error', serializers: { err: describeError } },
    { write: (line) => faults.push(line) },
  );
  app = createApp(
    { ...demo.services, log },
    {
      distFolder: demo.data.dataFolder,
      extend(api) {
        router = api;
      },
    },
  );
  const document = await app.answer(new Request(`${demo.url}/api/openapi.json`));
  operations = operationsIn((await document.json()) as Document);
  people = {
    owner: await signInAsSample(demo.url, 'builder'),
    other: await signIn(demo.url, privateKeyToAccount(demoKey('teolq'))),
    organiser: await signInAsSample(demo.url, 'organiser'),
  };
  picture = new Uint8Array(await plain().png().toBuffer());
  owned = await gatherOwnedRows(people.owner, picture);
  shadow = await shadowDatabase(demo.services.db);
});

async function send(operation: Operation, attempt: Attempt, caller: User | undefined) {
  const { address, headers, body } = partsOf(operation, attempt);
  const response = await app.answer(
    new Request(demo.url + address, {
      method: operation.method,
      headers: { ...headers, ...(caller && { Authorization: `Bearer ${caller.token}` }) },
      body: body ?? (operation.takes && picture),
    }),
  );
  const isStream = response.headers.get('Content-Type') === 'text/event-stream';
  const text = isStream ? String(await response.body?.cancel()) : await response.text();
  const sent = `${operation.method} ${address} ${JSON.stringify(headers)} ${body ?? ''}`;
  const told = `${sent.slice(0, 300)} → ${response.status} ${text.slice(0, 200)} ${faults.splice(0)}`;
  if (response.status >= 400 && response.status < 500) {
    // The schema takes only a known code.
    const { data: error } = errorReply.safeParse(JSON.parse(text));
    expect(error?.code, told).toBeDefined();
  }
  return { status: response.status, text, sent, told };
}

const attemptsAt = (operation: Operation) =>
  owned.sampleSets.flatMap((samples) => fairAttempts(operation, samples));

function rightfulCaller({ name, access }: Operation) {
  if (access === 'organiser') return people.organiser;
  const isForOthers = ['id', 'user'].some((field) => MEANT_FOR_OTHERS.includes(`${name} ${field}`));
  return isForOthers ? people.other : people.owner;
}

/** A fair request that gets past validation and finds what it names, if there is one. */
async function findWayIn(operation: Operation) {
  const replies: string[] = [];
  for (const attempt of attemptsAt(operation)) {
    const { status, text, told } = await send(operation, attempt, rightfulCaller(operation));
    await shadow.restore();
    const excuse = CANNOT_SUCCEED[operation.name];
    const isIn = excuse ? text.includes(excuse) : status < 500 && ![400, 401, 404].includes(status);
    if (isIn) return { attempt, replies };
    replies.push(told);
  }
  return { replies };
}

/** Whether a write took or altered somebody else's row, or added one in the owner's name. */
function isTrespass({ table, kind, row }: Change, caller: User | undefined) {
  if (VIEW_COUNTS.includes(table)) return false;
  const mentions = ({ id, address }: User) =>
    Object.values(row).some((value) => value === id || value === address.toLowerCase());
  if (caller && mentions(caller)) return false;
  const isOwners = mentions(people.owner) || owned.projectIds.includes(Number(row.project_id));
  return isOwners || (kind === 'lost' && Boolean(row.user_id ?? row.owner_id));
}

it('documents every route, says who may call it, and has none of the demo’s tools', () => {
  const bare = (name: string) => name.replace(/\/$/, '').replace(/\{(\w+)\}/g, ':$1');
  const served = router.routes
    .filter(({ method, path }) => method !== 'ALL' && path.startsWith('/api/'))
    .map(({ method, path }) => `${method} ${path}`);
  expect(new Set(served)).toEqual(
    new Set(['GET /api/openapi.json', ...operations.map(({ name }) => bare(name))]),
  );
  expect(operations.length).toBeGreaterThan(70);
  expect(served.filter((name) => name.includes('/demo/'))).toEqual([]);
  const isMislabelled = ({ path, access }: Operation) =>
    path.includes('/admin/') ? access !== 'organiser' : !access;
  expect(operations.filter(isMislabelled).map(({ name }) => name)).toEqual([]);
});

it('lets no visitor, other user or organiser reach what is not theirs', async () => {
  const problems = new Set<string>();
  const callers = { visitor: undefined, other: people.other, organiser: people.organiser };
  for (const operation of operations) {
    const { name, access } = operation;
    for (const [role, caller] of Object.entries(callers)) {
      for (const attempt of attemptsAt(operation)) {
        const { status, text, sent, told } = await send(operation, attempt, caller);
        const changes = await shadow.changes();
        if (changes.length > 0) await shadow.restore();
        const check = (holds: boolean, rule: string) =>
          holds || problems.add(`${rule}. As ${role}: ${told}`);

        check(status < 500, 'It failed');
        const maySee = role === 'organiser' && name === WITH_CONTACTS;
        const secrets = [...owned.secrets, ...(maySee ? [] : owned.contacts)];
        check(
          !secrets.some((secret) => text.includes(secret) && !sent.includes(secret)),
          'It told a secret',
        );
        if (role === 'organiser' && (access === 'organiser' || MODERATING.includes(name))) continue;
        if (SIGN_IN_AS_OWNER.includes(name)) continue;
        for (const change of changes) {
          check(!isTrespass(change, caller), `It wrote ${JSON.stringify(change)}`);
        }
        if (access === 'public') continue;
        if (!caller) check(status === 401, 'It must ask to sign in');
        else if (access === 'organiser') check(status === 403, 'It is for organisers');
        else if (attempt.owned && !MEANT_FOR_OTHERS.includes(`${name} ${attempt.owned}`)) {
          check(status >= 400, 'It took another’s id');
        }
      }
    }
  }
  expect([...problems]).toEqual([]);
});

it('reaches every route, and meets wrong types, NULs and huge numbers without failing', async () => {
  const problems: string[] = [];
  for (const operation of operations) {
    const { attempt, replies } = await findWayIn(operation);
    if (!attempt) {
      problems.push(`Not exercised; give its fields values in owned-rows.ts: ${replies.at(-1)}`);
      continue;
    }
    for (const bad of badAttempts(operation, attempt)) {
      const { status, text, told } = await send(operation, bad, rightfulCaller(operation));
      if (status < 400 && operation.method !== 'GET') await shadow.restore();
      if (status >= 500 || (status >= 400 && !JSON.parse(text).detail?.[0])) problems.push(told);
    }
  }
  expect(problems).toEqual([]);
});
