import type { Db } from '#server/platform/db/database.ts';
import { officialTags } from './tables.ts';

/** The tags that a new contest starts with. */
export function addOfficialTags(tx: Db): Promise<(typeof officialTags.$inferSelect)[]> {
  return tx
    .insert(officialTags)
    .values([
      { name: 'Verified contract', icon: 'verified-contract', earnedBy: 'contract' },
      { name: 'Open source', icon: 'open-source', earnedBy: 'repo' },
      { name: 'Audited', icon: 'audited' },
      { name: 'Hack winner', icon: 'hack-winner' },
    ])
    .returning();
}
