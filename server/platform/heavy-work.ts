// Node has four threads for files, compression, hashing and images. Heavy work is rationed here, for
// the whole process, so that it holds up only its own kind.
//
// 1. Each kind runs one at a time. Three kinds need a thread, so one thread is always free.
// 2. Each kind's line is bounded, and so is the memory of the files that arrive or wait.
// 3. What finds no room is refused at once, and told when to come back.
import { takeTurns } from './db/turns.ts';
import { TryLaterError } from './http/api-error.ts';

type Kind = 'upload' | 'picture' | 'password' | 'logs';

export const MAX_IN_LINE = 64;
export const MAX_HELD_BYTES = 40 * 2 ** 20;

const takeTurn = takeTurns();
const inLine: Record<Kind, number> = { upload: 0, picture: 0, password: 0, logs: 0 };
let heldBytes = 0;

export const busy = (): TryLaterError => new TryLaterError('server_busy', 5);

export async function inTurn<Result>(kind: Kind, work: () => Promise<Result>): Promise<Result> {
  if (inLine[kind] >= MAX_IN_LINE) throw busy();
  inLine[kind] += 1;
  try {
    return await takeTurn(kind, work);
  } finally {
    inLine[kind] -= 1;
  }
}

/** One request's share of the memory for files. */
export interface Room {
  /** False if there is not that much left. */
  take(bytes: number): boolean;
  release(): void;
}

export function openRoom(): Room {
  let own = 0;
  return {
    take(bytes) {
      if (heldBytes + bytes > MAX_HELD_BYTES) return false;
      heldBytes += bytes;
      own += bytes;
      return true;
    },
    release() {
      heldBytes -= own;
      own = 0;
    },
  };
}
