import { randomBytes } from 'node:crypto';
import { getAddress } from 'viem';
import { contests } from '#server/contest/contests/tables.ts';
import { missionClaims } from '#server/scoring/missions/tables.ts';
import type { InProcess } from './in-process.ts';

/** A new user, who becomes the contest's only organiser. */
export async function newOrganiser(app: InProcess) {
  const address = getAddress(`0x${randomBytes(20).toString('hex')}`);
  await app.db.update(contests).set({ organisers: [address] });
  return app.signIn(address);
}

/** Puts a claimed mission in the prize ledger. */
export function credit(
  app: InProcess,
  userId: string,
  prize: number,
  more: Partial<typeof missionClaims.$inferInsert> = {},
) {
  const mission = { missionId: 'builder_starter', name: 'builder_starter' } as const;
  const claim = { userId, ...mission, prize, prizeCredited: prize, bp: 0n, claimedAt: new Date(0) };
  return app.db.insert(missionClaims).values({ ...claim, ...more });
}
