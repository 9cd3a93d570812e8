import { lt } from 'drizzle-orm';
import type { z } from 'zod';
import type { intentHeaders } from '#domain/api/fields.ts';
import { INTENT_HEADERS } from '#domain/web/headers.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { intentSequences } from './tables.ts';

/** A change that may arrive late, twice or out of order. */
export interface Intent {
  userId: string;
  sender: { client: string; seq: number } | undefined;
  /** When it was made, never later than its arrival. Undefined means now. */
  madeAt: number | undefined;
  arrivedAt: number;
}

/** Which intent last set a value. */
interface Mark {
  stamp: number;
  client: string | null;
}

export function readIntent(
  headers: z.output<typeof intentHeaders>,
  viewer: Viewer,
  now: number,
): Intent {
  const names = INTENT_HEADERS;
  const { [names.client]: client, [names.seq]: seq, [names.at]: at } = headers;
  if (client === undefined && seq !== undefined) {
    throw refuseField(names.client, { code: 'required_with', other: names.seq });
  }
  if (client !== undefined && seq === undefined) {
    throw refuseField(names.seq, { code: 'required_with', other: names.client });
  }
  return {
    userId: viewer.id,
    sender: client === undefined || seq === undefined ? undefined : { client, seq },
    madeAt: at === undefined ? undefined : Math.min(at, now),
    arrivedAt: now,
  };
}

/**
 * Decides whether an intent replaces the value that `last` marks, and returns the new mark if so.
 * Call it in the transaction that writes the value, holding a lock on the target.
 *
 * 1. Within a client, the higher sequence number wins.
 * 2. Between clients, the later stamp wins; on a tie, the later arrival.
 * 3. A target's stamp never falls.
 */
export async function admitIntent(
  tx: Db,
  { userId, sender, madeAt, arrivedAt }: Intent,
  target: string,
  last: Mark | undefined,
): Promise<Mark | undefined> {
  if (sender) {
    const advanced = await tx
      .insert(intentSequences)
      .values({ userId, target, ...sender })
      .onConflictDoUpdate({
        target: [intentSequences.userId, intentSequences.client, intentSequences.target],
        set: { seq: sender.seq },
        setWhere: lt(intentSequences.seq, sender.seq),
      })
      .returning();
    if (advanced.length === 0) return undefined;
  }
  const lastStamp = last?.stamp ?? 0;
  const succeedsItsOwn = sender !== undefined && sender.client === last?.client;
  if (madeAt !== undefined && madeAt < lastStamp && !succeedsItsOwn) return undefined;
  return { stamp: Math.max(madeAt ?? arrivedAt, lastStamp), client: sender?.client ?? null };
}
