import { said } from '#domain/language/t.ts';
import type { Db } from '#server/platform/db/database.ts';
import { officialTags } from './tables.ts';

/** The tags that a new contest starts with. */
export function addOfficialTags(tx: Db): Promise<(typeof officialTags.$inferSelect)[]> {
  return tx
    .insert(officialTags)
    .values([
      { name: said('Verified contract'), icon: 'verified-contract', earnedBy: 'contract' },
      { name: said('Open source'), icon: 'open-source', earnedBy: 'repo' },
      { name: said('Audited'), icon: 'audited' },
      { name: said('Hack winner'), icon: 'hack-winner' },
    ])
    .returning();
}
