import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { projects } from '#server/building/projects/tables.ts';
import { uploads } from '#server/people/uploads/tables.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { drawPicture } from '../feed/pictures.ts';
import { DEMO_PROJECTS } from './catalogue.ts';

/** Only the first few projects have them, because every reset waits for the drawing. */
const PICTURED = 3;

export async function seedScreenshots(tx: Db, now: number): Promise<void> {
  for (const { name } of DEMO_PROJECTS.slice(0, PICTURED)) {
    const screenshotIds = [randomUUID(), randomUUID(), randomUUID()];
    const { ownerId: userId } = onlyRow(
      await tx
        .update(projects)
        .set({ screenshotIds })
        .where(eq(projects.projectName, name))
        .returning(),
    );
    for (const [place, id] of screenshotIds.entries()) {
      const picture = await drawPicture(`${name} ${place}`, [640, 360]);
      await tx.insert(uploads).values({ ...picture, id, userId, sentAt: new Date(now) });
    }
  }
}
