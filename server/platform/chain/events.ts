import { type ParseEventLogsReturnType, parseEventLogs } from 'viem';
import { attestationAbi } from '#domain/abi/attestation.ts';
import { pointsAbi } from '#domain/abi/points.ts';
import { stakingAbi } from '#domain/abi/staking.ts';
import type { Db } from '../db/database.ts';
import type { MinedLog, Transfer } from './blocks.ts';
import type { Deployment } from './connect.ts';
import type { ReadState } from './read-together.ts';

const abi = [...pointsAbi, ...stakingAbi, ...attestationAbi] as const;

type Parsed = ParseEventLogsReturnType<typeof abi, undefined, true>[number];
type Essence<Event> = Event extends Parsed ? Pick<Event, 'eventName' | 'args'> : never;

export type ChainEvent = Essence<Parsed> &
  Pick<MinedLog, 'blockNumber' | 'logIndex' | 'transactionHash' | 'minedAt'>;

/** The event that would make the mirror agree with the contracts, and what was wrong, in words. */
export type Difference = Essence<Parsed> & { note: string };

/** How a subject mirrors the chain. `apply` and `rewind` run in the transaction that moves the checkpoint. */
export interface Mirror {
  /** Takes every event of the contest's contracts once, oldest first. */
  apply?(tx: Db, events: ChainEvent[]): Promise<void>;
  /** Takes the transfers of the blocks that were read one by one, oldest first. */
  applyTransfers?(tx: Db, transfers: Transfer[]): Promise<void>;
  /** Undoes whatever came from blocks after `block`. */
  rewind(tx: Db, block: number): Promise<void>;
  /** Compares what it holds with the contracts' state at the indexed block. */
  compare?(db: Db, read: ReadState, deployment: Deployment): Promise<Difference[]>;
}

export function eventsIn(logs: MinedLog[]): ChainEvent[] {
  return parseEventLogs({ abi, logs }) as (Parsed & MinedLog)[];
}
