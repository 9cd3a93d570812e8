// The contract keeps one sum for all of a wallet's stakes. This replays its arithmetic for one
// wallet, from that wallet's own entries and the weights of its pools.
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { Earnings } from '#domain/api/types.ts';
import { type Address, type PoolKind, stakersShare } from '#domain/points/staking.ts';
import { SECOND } from '#domain/time.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { isWallet } from '#server/identity/passport/own-wallet.ts';
import type { Db } from '#server/platform/db/database.ts';
import { readAccrued } from './stream.ts';
import { ledger, positions, streamMarks, weightChanges } from './tables.ts';

/** The timeline has one point more. */
const STEPS = 60;

/** A stake, an unstake or a new weight. */
interface Turn {
  mark: typeof streamMarks.$inferSelect;
  kind: number | null;
  address: Address | null;
  logIndex: number;
  staked?: bigint;
  weight?: number;
}

interface Position {
  kind: PoolKind;
  address: Address;
  staked: bigint;
  weight: number;
  settledAt: bigint;
  scaled: bigint;
}

export async function readEarnings(db: Db, wallet: Address | null, now: number): Promise<Earnings> {
  const turns = await readTurns(db, wallet);
  const first = turns.find(({ staked }) => staked);
  if (!first) return { timeline: [], pools: [] };

  const contest = await readContestRow(db);
  // The chain's clock may be a little ahead.
  const [from, to] = [first.mark.at - SECOND, Math.max(now, turns.at(-1)?.mark.at ?? 0)];
  const times = Array.from(
    { length: STEPS + 1 },
    (_, step) => from + Math.round(((to - from) * step) / STEPS),
  );
  const ends = [contest.startedAt.getTime(), contest.endedAt.getTime()];
  const [least = 0n, most = 0n, ...accrued] = await readAccrued(db, contest, [...ends, ...times]);

  function settle(position: Position, unbounded: bigint): void {
    let index = unbounded;
    if (index > most) index = most;
    if (index < least) index = least;
    position.scaled += (index - position.settledAt) * position.staked * BigInt(position.weight);
    position.settledAt = index;
  }

  const held = new Map<string, Position>();
  let next = 0;
  const timeline = times.map((time, step) => {
    for (let turn = turns[next]; turn && turn.mark.at <= time; turn = turns[++next]) {
      const pool = { kind: turn.kind as PoolKind, address: turn.address as Address };
      const key = `${pool.kind}:${pool.address}`;
      const position = held.get(key) ?? {
        ...pool,
        staked: 0n,
        weight: 0,
        settledAt: 0n,
        scaled: 0n,
      };
      settle(position, turn.mark.accrued);
      position.staked += turn.staked ?? 0n;
      position.weight = turn.weight ?? position.weight;
      held.set(key, position);
    }
    let [staked, scaled] = [0n, 0n];
    for (const position of held.values()) {
      settle(position, accrued[step] ?? 0n);
      staked += position.staked;
      scaled += position.scaled;
    }
    const at = new Date(time).toISOString();
    return { at, staked: String(staked), earned: String(stakersShare(scaled)) };
  });
  const pools = [...held.values()].map(({ kind, address, scaled }) => ({
    kind,
    address,
    earned: String(stakersShare(scaled)),
  }));
  return { timeline, pools };
}

/** Oldest first. */
async function readTurns(db: Db, wallet: Address | null): Promise<Turn[]> {
  const entries = await db
    .select({
      mark: streamMarks,
      kind: ledger.kind,
      address: ledger.target,
      logIndex: ledger.logIndex,
      staked:
        sql`case ${ledger.type} when 'stake' then ${ledger.amount} else -${ledger.amount} end`.mapWith(
          BigInt,
        ),
    })
    .from(ledger)
    .innerJoin(streamMarks, eq(streamMarks.block, ledger.block))
    .where(and(isWallet(ledger.account, wallet), isNotNull(ledger.target)));
  const { kind, target, logIndex, weight, block } = weightChanges;
  const weights = await db
    .select({ mark: streamMarks, kind, address: target, logIndex, weight })
    .from(positions)
    .innerJoin(weightChanges, and(eq(kind, positions.kind), eq(target, positions.target)))
    .innerJoin(streamMarks, eq(streamMarks.block, block))
    .where(isWallet(positions.account, wallet));
  return [...entries, ...weights].sort(
    (a, b) => a.mark.block - b.mark.block || a.logIndex - b.logIndex,
  );
}
