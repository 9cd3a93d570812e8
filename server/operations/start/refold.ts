import { refoldProjects } from '#server/building/projects/refold-projects.ts';
import { refoldUsers } from '#server/people/profiles/refold-users.ts';
import { refoldEntries } from '#server/people/resumes/refold-entries.ts';
import type { Db } from '#server/platform/db/database.ts';

/**
 * Brings what another version folded for search, in place or in a backup, up to this one's
 * `foldForSearch`. SQL cannot fold alike, so no migration does it. Triggers pass it on to the lists.
 */
export async function refoldStored(db: Db): Promise<void> {
  await refoldUsers(db);
  await refoldEntries(db);
  await refoldProjects(db);
}
