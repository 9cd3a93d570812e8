import type { Post, UserCard } from '#domain/api/types.ts';
import type { Pool } from '#domain/points/pool.ts';
import type { Step } from '#src/actions/basic/journey-steps.ts';

/** What a visitor set out to do, as data: signing in with GitHub leaves the page, and its closures. */
export type NextAction =
  | { kind: 'follow'; card: Pick<UserCard, 'user_id' | 'nickname'> }
  | { kind: 'like'; post: Pick<Post, 'id' | 'title' | 'content'> }
  | { kind: 'likeMember'; event: string; card: Pick<UserCard, 'user_id' | 'nickname'> }
  | { kind: 'joinCommunity'; id: string; code: string }
  | { kind: 'stake'; pool: Pool }
  | { kind: 'journey'; start: Step }
  | { kind: 'post'; text?: string }
  | { kind: 'faucet' | 'linkWallet' };

// Kept with the tab and not in the address, so that no link can like or follow for someone.
const KEY = 'nextAction';

export function keepNextAction(nextAction: NextAction | undefined): void {
  const inDigits = (_: string, value: unknown): unknown =>
    typeof value === 'bigint' ? String(value) : value;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(nextAction ?? null, inDigits));
  } catch {
    // Where storage is refused, the person still signs in, and asks again.
  }
}

/** Gives the kept next action once. */
export function takeNextAction(): NextAction | null {
  try {
    const nextAction: NextAction | null = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
    sessionStorage.removeItem(KEY);
    if (nextAction?.kind === 'stake') nextAction.pool.total = BigInt(nextAction.pool.total);
    return nextAction;
  } catch {
    return null;
  }
}
