import { eq } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import type { Deed } from '../audit/audit.ts';
import { programs } from './tables.ts';

type Columns = typeof programs.$inferInsert;

export async function insertProgram(tx: Db, columns: Columns): Promise<void> {
  await tx.insert(programs).values(columns);
}

export async function updateProgram(tx: Db, id: number, columns: Partial<Columns>): Promise<void> {
  await tx.update(programs).set(columns).where(eq(programs.id, id));
}

export async function removeProgram(tx: Db, id: number): Promise<Deed> {
  const [program] = await tx.delete(programs).where(eq(programs.id, id)).returning();
  return program ? { action: 'program.delete', target: program.title } : null;
}
