import { beforeEach, expect, test } from 'vitest';
import { HOUR } from '#domain/time.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { publications } from '#server/scoring/awards/tables.ts';
import { createApi } from '#src/api/client.ts';
import { deskResource, editReview } from '#src/store/judging/desk.ts';
import { drain } from '#src/store/outbox/drain.ts';
import { allIntents, retry } from '#src/store/outbox/outbox.ts';
import { newStore } from '#tests/page/support/store.ts';
import { useJudging } from '#tests/server/support/judging.ts';
import { chanceFrom } from '#tests/simulation/world/chance.ts';
import { answer, loseReply, noFault, offline } from './device.ts';

const { app, act, guest, open, submit, ranking } = useJudging();

let judge: Awaited<ReturnType<typeof guest>>;

async function newDevice() {
  const store = newStore(judge.id);
  const api = (fault = noFault) =>
    createApi({
      origin: judge.url,
      viewer: () => judge.id,
      fetch(url, init) {
        const headers = { ...init.headers, Authorization: `Bearer ${judge.token}` };
        return fault(() => app.fetch(new Request(url, { ...init, headers })), url);
      },
    });
  const shown = async () => (await deskResource.read(store))?.assignments[0];
  const load = () => deskResource.load(store, api());
  await load();
  return {
    store,
    shown,
    load,
    drain: (fault = noFault) => drain(store, api(fault)),
    async write(...edits: object[]) {
      for (const edit of edits) {
        app.clock.advance(10);
        await editReview(store, await shown(), edit, app.clock.now());
      }
    },
  };
}

const FULL = [{ marks: { 1: 8 } }, { marks: { 2: 4 } }, { comment: 'Good' }];
const serverScore = async () => (await ranking())[0].place?.score;

beforeEach(async () => {
  judge = await guest('Ada');
  await submit(1);
  await act('deal');
});

test('of two devices on a bad network, the latest of each mark and text holds', async () => {
  const chance = chanceFrom(21);
  const devices = [await newDevice(), await newDevice()];
  const latest = { marks: {} };
  for (let step = 0; step < 80; step++) {
    const device = chance.pick(devices);
    const marks = { [1 + chance.below(2)]: 1 + chance.below(10) };
    const edit = chance.pick([{ marks }, { note: `Note ${step}` }, { comment: `Said ${step}` }]);
    await device.write(edit);
    Object.assign(latest, edit, { marks: { ...latest.marks, ...edit.marks } });
    if (chance.odds(0.4))
      await device.drain(chance.pick([noFault, offline, loseReply, answer(503)]));
    if (chance.odds(0.2)) await device.load();
    expect((await device.shown()).unsent.some(({ refusal }) => refusal)).toBe(false);
  }
  for (const device of devices) expect(await device.drain()).toBe('clear');
  for (const device of devices) {
    await device.load();
    expect(await device.shown()).toMatchObject({ review: latest, unsent: [] });
  }
});

test('a score that arrived in time is not refused when its lost reply is asked for again', async () => {
  const phone = await newDevice();
  await phone.write(...FULL);
  await phone.drain(loseReply);
  await app.db.insert(publications).values({ publishedAt: new Date(app.clock.now()) });
  await phone.drain();
  expect(await phone.shown()).toMatchObject({ score: 7, unsent: [] });
});

test('what is refused because the date moved stays on screen, and can be sent again', async () => {
  const phone = await newDevice();
  await phone.write(...FULL);
  await app.db.update(contests).set({ judgingStartsAt: new Date(app.clock.now() + HOUR) });
  await phone.drain();
  await phone.load();
  expect(await phone.shown()).toMatchObject({ score: 7, review: { comment: 'Good' } });
  expect(await serverScore()).toBeUndefined();
  app.clock.advance(HOUR);
  for (const intent of await allIntents(phone.store)) await retry(phone.store, intent);
  await phone.drain();
  expect(await serverScore()).toBe(7);
});

test('a revoked judge’s device forgets their projects, and what waited is sent under a new link', async () => {
  const phone = await newDevice();
  await phone.write(...FULL);
  await act(`judges/${judge.seat}/revocation`);
  await expect(phone.load()).rejects.toMatchObject({ code: 'judge_revoked' });
  expect(await phone.store.entities.count()).toBe(0);
  const { token } = await act(`judges/${judge.seat}/link`);
  expect(await phone.drain()).toBe('paused');
  Object.assign(judge, await open(token));
  expect(await phone.drain()).toBe('clear');
  expect(await serverScore()).toBe(7);
});
