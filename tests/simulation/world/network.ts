// A request and its reply are separate steps, so either can be lost, late or overtaken.
import { INTENT_HEADERS } from '#domain/web/headers.ts';
import { type Call, readCall } from '../model/call.ts';
import { type Answer, serveAndJudge } from '../model/server-rules.ts';
import type { Tab } from './tab.ts';
import type { World } from './world.ts';

export const NETWORK_FAULTS = {
  'dropped request': 2,
  'dropped reply': 4,
  'duplicated request': 2,
  'late duplicate': 2,
  'request that outlives its timeout': 2,
  'late reply': 4,
  '500 before applying': 1,
  '500 after applying': 1,
  '503 before applying': 1,
  '503 after applying': 1,
};

type Fault = keyof typeof NETWORK_FAULTS | 'offline' | 'none';

function faultFor(world: World, tab: Tab, call: Call): Fault {
  const { chance, weather } = world;
  if (tab.device.offline) return 'offline';
  if (weather.crashing && call.headers[INTENT_HEADERS.seq]) {
    return chance.pick(['500 before applying', '500 after applying']);
  }
  return chance.odds(weather.faultRate) ? chance.weighted(weather.faults) : 'none';
}

export function fetchFrom(world: World, tab: Tab, address: string, init: RequestInit) {
  const { scheduler, chance } = world;
  const url = new URL(address);
  // Short pages, so that a handful of rows needs a cursor.
  if (url.searchParams.has('page_size')) url.searchParams.set('page_size', `${world.pageSize}`);
  const call = readCall(url, init, tab.device.cookie);
  world.ledger.checkRequest(call);
  const fault = faultFor(world, tab, call);
  const order = ++world.requests.sent;
  const later = scheduler.moves + 2 + chance.below(12);
  world.say(`${tab.name} sends #${order} ${call.method} ${url.pathname}`);
  if (fault !== 'none') world.note(fault, `#${order}`);

  async function arrive() {
    if (order < world.requests.arrived) world.count('reordered request');
    world.requests.arrived = Math.max(order, world.requests.arrived);
    const answer = await serveAndJudge(world, call);
    world.say(`server answers #${order} with ${answer.status}`);
    return answer;
  }

  return new Promise<Response>((resolve, reject) => {
    function reply(answer: Answer | undefined, notBefore = 0) {
      const changesBefore = world.truth.changes;
      function run() {
        world.say(`${tab.name} gets ${answer?.status ?? 'no answer'} for #${order}`);
        if (!answer) return reject(new TypeError('Failed to fetch'));
        if (call.kind === 'read' && world.truth.changes > changesBefore) world.count('stale page');
        world.ledger.hear(call, answer.status);
        keepCookie(world, tab, answer);
        const { status, headers, text } = answer;
        resolve({ ok: status < 300, status, headers, text: async () => text } as Response);
      }
      scheduler.add({ tab, notBefore, run });
    }

    const status = Number.parseInt(fault, 10);
    const failure = status ? { status, headers: new Headers(), text: '' } : undefined;
    if (fault === 'duplicated request') scheduler.add({ run: arrive });
    if (fault === 'late duplicate' || fault === 'request that outlives its timeout') {
      scheduler.add({ run: arrive, notBefore: chance.odds(0.3) ? Infinity : later });
    }
    if (/^(offline|dropped request|request that|50. before)/.test(fault)) return reply(failure);
    const losesAnswer = /^(dropped reply|50. after)/.test(fault);
    scheduler.add({
      async run() {
        const answer = await arrive();
        reply(losesAnswer ? failure : answer, fault === 'late reply' ? later : 0);
      },
    });
  });
}

function keepCookie({ truth, ledger }: World, { device }: Tab, { headers }: Answer) {
  const token = /^buildstake_token=([^;]*)/.exec(headers.get('Set-Cookie') ?? '')?.[1];
  if (token === undefined) return;
  device.cookie = token || undefined;
  const user = truth.logins.get(token);
  if (user) ledger.bookOf(device, user).hasLeft = false;
}
