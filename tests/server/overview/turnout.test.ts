import { randomBytes } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { toHex } from 'viem';
import { beforeEach, expect, it } from 'vitest';
import { getTurnout } from '#domain/api/turnout.ts';
import { NOBODY } from '#domain/contest/turnout.ts';
import { DAY, HOUR } from '#domain/time.ts';
import { builders } from '#server/building/builders/tables.ts';
import { addBuilders } from '#server/building/builders/whitelist.ts';
import { ATTESTATION_KIND } from '#server/building/onboarding/attestations.ts';
import { attestations } from '#server/building/onboarding/tables.ts';
import { reviseProject } from '#server/building/projects/project-row.ts';
import { placeRequests } from '#server/identity/connections/tables.ts';
import { readTurnout } from '#server/overview/turnout/read-turnout.ts';
import { reviseUser } from '#server/people/profiles/accounts.ts';
import { faucetDraws } from '#server/points/faucet/tables.ts';
import { payouts } from '#server/points/payouts/tables.ts';
import { ledger } from '#server/points/staking/tables.ts';
import { newOrganiser } from '../support/console.ts';
import { useOwnApp } from '../support/own-app.ts';
import { newProject, ok } from '../support/projects.ts';

const FIRST = Date.UTC(2030, 0, 1);
const app = useOwnApp(FIRST + 4 * DAY + HOUR);
type User = Awaited<ReturnType<typeof app.signIn>>;
let organiser: User;
let block = 0;

beforeEach(async () => {
  await app.reset();
  organiser = await newOrganiser(app);
});

/** The last moment of a day of January. */
const on = (day: number) => new Date(FIRST + day * DAY - 1);
const read = async () => getTurnout.reply.parse(await organiser.read('/api/admin/overview'));
const days = async () =>
  (await read()).days.map(({ people }) =>
    Object.fromEntries(Object.entries(people).filter(([, count]) => count > 0)),
  );

async function arrive(day: number) {
  const user = await app.signIn();
  await reviseUser(app.db, user.id, { createdAt: on(day) });
  return user;
}

async function draw({ id: userId, address }: User, day: number, status = 'paid' as const) {
  const id = toHex(randomBytes(32));
  await app.db.insert(payouts).values({ id, recipient: address, amount: 1n, gas: 0n, status });
  await app.db.insert(faucetDraws).values({ payoutId: id, userId, address, drawnAt: on(day) });
}

function move({ address: account }: User, day: number, type = 'stake' as const) {
  const entry = { block: ++block, logIndex: 0, txHash: '0x', amount: 1n };
  return app.db.insert(ledger).values({ ...entry, account, type, minedAt: on(day) });
}

const attest = ({ address: holder }: User, minedAt: Date | null, kind: number = 0) =>
  app.db.insert(attestations).values({ holder, kind, minedAt, block: 1 });
const join = ({ id: userId, address }: User, day: number) =>
  addBuilders(app.db, [{ userId, address, weeklyScores: [], joinedAt: on(day) }]);
const submit = async (user: User, day: number) =>
  reviseProject(app.db, (await newProject(user)).id, { submittedAt: on(day).getTime() });

it('counts each person once at a step, on the day that they first reached it', async () => {
  const [scout, builder, idle] = [await arrive(1), await arrive(1), await arrive(2)];
  await draw(scout, 1, 'failed');
  await draw(idle, 2, 'pending');
  for (const day of [4, 2]) await draw(scout, day);
  await move(idle, 2, 'grant');
  for (const day of [4, 2, 2]) await move(scout, day);
  await move(scout, 4, 'unstake');
  await attest(scout, on(2), ATTESTATION_KIND.backer);
  await attest(builder, on(2));
  await join(builder, 4);
  await newProject(idle);
  for (const day of [5, 4]) await submit(builder, day);

  expect(await days()).toEqual([
    { arrive: 2 },
    { arrive: 1, draw: 1, stake: 1, attest: 1 },
    {},
    { join: 1, submit: 1 },
    { arrive: 1 },
  ]);
  const turnout = await read();
  expect(turnout.totals).toEqual({ arrive: 4, draw: 1, stake: 1, attest: 1, join: 1, submit: 1 });
  expect(turnout.days[0].date).toBe('2030-01-01');

  const elsewhere = await app.db.transaction(async (tx) => {
    await tx.execute(sql`set local timezone = 'Pacific/Kiritimati'`);
    return readTurnout(tx, app.clock.now());
  });
  expect(elsewhere).toEqual(turnout);
});

it('dates an attestation that has no time by its holder’s arrival', async () => {
  await attest(await arrive(4), null);
  expect(await days()).toEqual([{ arrive: 1, attest: 1 }, { arrive: 1 }]);
});

it('counts the two accounts of a lost wallet as one', async () => {
  const [lost, next] = [await arrive(3), await arrive(4)];
  for (const user of [lost, next]) await join(user, 3);
  await app.db.update(builders).set({ hasMoved: sql`user_id = ${lost.id}` });
  await move(lost, 3);
  await move(next, 4);
  const request = { githubId: 1, login: 'ana', state: 'moved', provedAt: on(4) } as const;
  await app.db.insert(placeRequests).values({ ...request, userId: next.id, fromId: lost.id });
  expect(await days()).toEqual([{ arrive: 1, stake: 1, join: 1 }, {}, { arrive: 1 }]);
});

it('leaves out a deleted account, and counts its wallet once when it returns', async () => {
  const user = await arrive(3);
  await draw(user, 3);
  const { username } = await user.read('/api/passport/user/');
  await ok(user.send('DELETE', '/api/passport/user/delete/', { body: { username } }));
  expect((await read()).totals).toEqual({ ...NOBODY, arrive: 1 });
  await app.signIn(user.address);
  expect((await read()).totals).toEqual({ ...NOBODY, arrive: 2, draw: 1 });
});
