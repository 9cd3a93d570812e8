import { fileURLToPath } from 'node:url';
import { getAddress, zeroAddress } from 'viem';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { eraseDatabase } from '#server/demo/seed-database.ts';
import { findDemo } from '#server/demo/world.ts';
import { deployments } from '#server/operations/deployment/tables.ts';
import type { ChainEvent } from '#server/platform/chain/events.ts';
import { systemClock } from '#server/platform/clock.ts';
import { jobs } from '#server/platform/jobs/tables.ts';
import { payoutMirror } from '#server/points/payouts/mirror.ts';
import { orderReward, rewardId } from '#server/points/payouts/order.ts';
import { payouts } from '#server/points/payouts/tables.ts';
import { type InProcess, startInProcess } from '../support/in-process.ts';

let app: InProcess;
beforeAll(async () => {
  app = await startInProcess();
});
beforeEach(() => eraseDatabase(app.db));
afterAll(() => app.close());

describe('a grant that the database never ordered', () => {
  const recipient = `0x${'ab'.repeat(20)}` as const;
  const id = rewardId('initial reward', recipient);
  const mirror = payoutMirror(systemClock);
  const granted = {
    eventName: 'Granted',
    blockNumber: 9n,
    args: { id, to: recipient, amount: 5n },
  };
  const rows = () => app.db.select().from(payouts);
  beforeEach(() => mirror.apply?.(app.db, [granted as ChainEvent]));

  it('counts as paid when its wallet earns it again, and is then owed after a reorg', async () => {
    const again = rewardId('initial reward', getAddress(recipient));
    await orderReward(app.db, { id: again, recipient, amount: 5n }, 0);
    expect(await rows()).toMatchObject([{ status: 'paid' }]);
    await mirror.rewind(app.db, 8);
    expect(await rows()).toMatchObject([{ status: 'pending', isReward: true }]);
  });

  it('is forgotten with its block, and not sent', async () => {
    await mirror.rewind(app.db, 9);
    expect(await rows()).toHaveLength(1);
    await mirror.rewind(app.db, 8);
    expect([await rows(), await app.db.$count(jobs)]).toEqual([[], 0]);
  });
});

describe('the demo', () => {
  const folder = { path: 'nowhere', chainState: 'nowhere/chain.json' };

  it('refuses the database of an interrupted deployment', async () => {
    await app.db.insert(deployments).values({ chainId: 97, operator: zeroAddress, firstBlock: 1 });
    await expect(findDemo(app.db, folder)).rejects.toThrow('holds a real contest');
  });

  it('takes an empty database only where there is no settings file', async () => {
    const present = fileURLToPath(import.meta.url);
    await expect(findDemo(app.db, folder, present)).rejects.toThrow('unset DATABASE_URL');
    expect(await findDemo(app.db, folder, 'nowhere/buildstake.json')).toBeUndefined();
  });
});
