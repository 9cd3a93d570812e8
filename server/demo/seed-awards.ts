import type { Db } from '#server/platform/db/database.ts';
import { awards } from '#server/scoring/awards/tables.ts';
import type { Terms } from './terms.ts';

/** None is given yet: that is for the sample organiser to try. The sponsors are invented. */
export async function seedAwards(tx: Db, { tracks }: Terms): Promise<void> {
  await tx
    .insert(awards)
    .values([
      { name: 'Grand prize', amount: 5000 },
      ...tracks.map(({ id, title }) => ({ name: `Best in ${title}`, amount: 1000, trackId: id })),
      { name: 'Steadiest builder', amount: 500, sponsor: 'Tidewater Labs' },
      { name: 'Sharpest scout', amount: 250, sponsor: 'Oakum Fund' },
    ]);
}
