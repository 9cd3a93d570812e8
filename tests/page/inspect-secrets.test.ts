import { inspect as print } from 'node:util';
import { Wallet } from 'ethers';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { emailSignInMachine } from '#machines/email-sign-in.ts';
import { signInMachine } from '#machines/sign-in.ts';
import { broadcastActivity, watchActivity } from '#src/inspect/channel.ts';
import { redact } from '#src/inspect/redact.ts';
import { openStately } from '#src/inspect/stately.ts';

const wallet = Wallet.createRandom();
const { address, privateKey } = wallet;
const token = Buffer.from(crypto.getRandomValues(new Uint8Array(32))).toString('base64url');
const signature = wallet.signMessageSync('Sign in');
const SECRETS = [privateKey.slice(2), `${BigInt(privateKey)}`, token, signature.slice(2)];

const leaksIn = (sent) => {
  const text = print(sent, { depth: null, maxArrayLength: null, maxStringLength: null });
  return SECRETS.filter((secret) => text.includes(secret.slice(0, 16)));
};

afterEach(() => vi.restoreAllMocks());

/** The real machine: it fails to connect, fails to log in, and then signs in. */
async function signIn(inspect) {
  const signer = { address, privateKey, wallet, scalar: BigInt(privateKey), signMessage() {} };
  const connect = vi.fn(async () => signer);
  const logIn = vi.fn(async () => ({ token, signature, id: token, [token]: true }));
  connect.mockRejectedValueOnce(Object.assign(new Error(`Bad key ${privateKey}`), { token }));
  logIn.mockRejectedValueOnce({ reason: token, status: `Bad ${signature}`, params: [signature] });
  const actors = { connect: fromPromise(connect), logIn: fromPromise(logIn) };
  const actor = createActor(signInMachine.provide({ actors }), { inspect }).start();
  for (const state of ['choosing', 'choosing', 'signedIn']) {
    actor.send({ type: 'CHOOSE', choice: { kind: 'practice', address } });
    await waitFor(actor, (next) => next.matches(state));
  }
}

function browserWith(popup) {
  return Object.assign(new EventTarget(), { open: () => popup });
}

test('the search finds every secret in what XState itself reports', async () => {
  const raw = [];
  await signIn(({ event }) => raw.push(event));
  expect(leaksIn(raw)).toEqual(SECRETS);
});

test('Stately gets the chart, its actors and its states, and no secret', async () => {
  const sent = [];
  const browser = browserWith({ postMessage: (message) => sent.push(structuredClone(message)) });
  const inspect = openStately(browser);
  browser.dispatchEvent(new MessageEvent('message', { data: { type: '@statelyai.connected' } }));
  await signIn(inspect);
  const last = () => sent.findLast(({ snapshot }) => snapshot?.value).snapshot;
  await vi.waitFor(() => expect(last().value).toBe('signedIn'));

  const [machine, ...children] = sent.filter(({ type }) => type === '@xstate.actor');
  expect(JSON.parse(machine.definition)).toMatchObject({ id: 'signIn', initial: 'choosing' });
  expect(children.map(({ parentId }) => parentId)).toEqual(Array(5).fill(machine.sessionId));
  expect(last().context.signer).toMatchObject({ address, privateKey: '…' });
  expect(leaksIn(sent)).toEqual([]);
});

test('with the pop-up blocked, the machine runs and the console says what to do', async () => {
  const info = vi.spyOn(console, 'info').mockImplementation(() => {});
  await signIn(openStately(browserWith(null)));
  expect(info).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('Allow pop-ups'));
});

test('the page of charts gets every step, and no secret', async () => {
  const sent = vi.spyOn(BroadcastChannel.prototype, 'postMessage');
  const tab = new EventTarget();
  await signIn(broadcastActivity(tab));
  const seen = vi.fn();
  onTestFinished(watchActivity(seen));
  await vi.waitFor(() => expect(seen).toHaveBeenCalled());

  const [{ recent, running, finished }] = seen.mock.lastCall[0];
  expect(recent.map(({ event, state }) => `${event}: ${state}`).reverse()).toEqual([
    'init: choosing',
    'CHOOSE: connecting',
    'connect failed: choosing',
    'CHOOSE: connecting',
    'connect done: signing',
    'logIn failed: choosing',
    'CHOOSE: connecting',
    'connect done: signing',
    'logIn done: signedIn',
  ]);
  expect(running).toEqual([]);
  expect(finished).toMatchObject([{ machine: 'signIn', state: 'signedIn' }]);
  expect(leaksIn(sent.mock.calls)).toEqual([]);

  tab.dispatchEvent(new Event('pagehide'));
  await vi.waitFor(() => expect(seen).toHaveBeenLastCalledWith([]));
});

test('an email, a password and a mailed code are hidden, in events and in the context', () => {
  const typed = { email: 'ann@example.org', password: 'correcthorse', code: '481516' };
  const actors = { register: fromPromise(() => new Promise(() => {})) };
  const actor = createActor(emailSignInMachine.provide({ actors })).start();
  actor.send({ type: 'EMAIL' });
  actor.send({ type: 'REGISTER', email: typed.email });
  actor.send({ type: 'SUBMIT', typed });
  const { context } = actor.getSnapshot();
  expect(context.password).toBe(typed.password);
  expect(redact({ context, typed })).toEqual({
    context: { email: '…', password: '…', error: null },
    typed: { email: '…', password: '…', code: '…' },
  });
});

test('harmless data is kept', () => {
  const plain = { type: 'follow.set', userId: crypto.randomUUID(), value: true, stamp: 5 };
  expect(redact({ ...plain, amount: 10n ** 18n })).toEqual({ ...plain, amount: `${10n ** 18n}` });
});

test('what is not known to be harmless is hidden', () => {
  const hidden = { password: 'word', key: new Uint8Array(32), run() {}, error: new Error('No') };
  const getter = vi.fn();
  Object.defineProperty(hidden, 'status', { get: getter, enumerable: true });
  expect(Object.values(redact(hidden))).toEqual(Array(5).fill('…'));
  expect(getter).not.toHaveBeenCalled();
  expect(redact({ key: [1, 2, 3] })).toEqual({ key: { length: 3 } });
});

test('a cycle is cut off', () => {
  const cycle = {};
  cycle.self = cycle;
  expect(JSON.stringify(redact(cycle))).toContain('"self":"…"');
});
