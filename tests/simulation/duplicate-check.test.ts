import { expect, onTestFinished, test, vi } from 'vitest';
import { intentSequences } from '#server/people/intents/tables.ts';
import { runSchedule } from './schedule.ts';
import { openSite } from './world/site.ts';

// The server forgets every sequence number, so it takes a repeated intent for a new one.
vi.mock(import('#server/people/intents/intent.ts'), async (original) => {
  const real = await original();
  const admitIntent: typeof real.admitIntent = async (tx, ...rest) => {
    await tx.delete(intentSequences);
    return real.admitIntent(tx, ...rest);
  };
  return { ...real, admitIntent };
});

test('the simulation fails when the server’s sequence check is taken away', async () => {
  const site = await openSite();
  onTestFinished(site.close);
  let failure: string | undefined;
  for (let seed = 1; seed <= 20 && !failure; seed++) ({ failure } = await runSchedule(site, seed));
  expect(failure).toMatch(/^A (like|likeMember|follow) that is replayed changes nothing/);
});
