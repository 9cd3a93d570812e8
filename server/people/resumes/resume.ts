import { eq } from 'drizzle-orm';
import { SECTIONS, type Section } from '#domain/people/profile.ts';
import { type Db, lockUntilCommit } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { holdAccount } from '../profiles/accounts.ts';
import type { UserRow } from '../profiles/find-user.ts';
import { resumes } from './tables.ts';

type Resume = Omit<typeof resumes.$inferSelect, 'userId'>;

export async function readResume(db: Db, userId: string): Promise<Resume> {
  const { about, availability, hidden } = resumes;
  const [resume] = await db
    .select({ about, availability, hidden })
    .from(resumes)
    .where(eq(resumes.userId, userId));
  return resume ?? { about: '', availability: 'none', hidden: [] };
}

/** Changes to one person's résumé and its lists take turns. */
export async function lockResume(tx: Db, userId: string): Promise<void> {
  await holdAccount(tx, userId);
  await lockUntilCommit(tx, `resume:${userId}`);
}

export function changeResume(
  db: Db,
  userId: string,
  change: (before: Resume) => Partial<Resume>,
): Promise<Resume> {
  return db.transaction(async (tx) => {
    await lockResume(tx, userId);
    const before = await readResume(tx, userId);
    const after = { ...before, ...change(before) };
    await tx
      .insert(resumes)
      .values({ userId, ...after })
      .onConflictDoUpdate({ target: resumes.userId, set: after });
    return after;
  });
}

/** What others do not get of a profile: what its owner hid, or all of a banned one. */
export async function hiddenSections(
  db: Db,
  user: Pick<UserRow, 'id' | 'isBanned'>,
): Promise<Section[]> {
  return user.isBanned ? [...SECTIONS] : (await readResume(db, user.id)).hidden;
}

/** The owner gets everything, so that they can edit what is hidden. */
export async function sectionsHiddenFrom(
  db: Db,
  user: UserRow,
  viewer: Viewer | undefined,
): Promise<Section[]> {
  return viewer?.id === user.id ? [] : hiddenSections(db, user);
}
