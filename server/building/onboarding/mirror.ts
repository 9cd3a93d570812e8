import { gt } from 'drizzle-orm';
import type { Mirror } from '#server/platform/chain/events.ts';
import { compareAttestations } from './compare.ts';
import { attestations } from './tables.ts';

export const attestationMirror: Mirror = {
  async apply(tx, events) {
    for (const event of events) {
      if (event.eventName !== 'Attested') continue;
      const { to: holder, kind, subject } = event.args;
      await tx
        .insert(attestations)
        .values({ holder, kind, subject, minedAt: event.minedAt, block: Number(event.blockNumber) })
        .onConflictDoNothing();
    }
  },

  compare: compareAttestations,

  async rewind(tx, block) {
    await tx.delete(attestations).where(gt(attestations.block, block));
  },
};
