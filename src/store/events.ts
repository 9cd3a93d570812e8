import type { Hash, Outcome, TrackedTransaction } from '../../domain/transaction.ts';

export const EVENT_VERSION = 1;

/** `target` names what an intent changes; `intent` is the sequence number of the event that made it. */
export type IntentEvent =
  | { type: 'follow.set'; target: string; userId: string; value: boolean; stamp: number }
  | { type: 'intent.delivered'; target: string; intent: number }
  | { type: 'intent.crashedServer'; target: string; intent: number; message: string }
  | { type: 'intent.deferred'; target: string; intent: number }
  | { type: 'intent.refused'; target: string; intent: number; message: string }
  | { type: 'intent.announced'; target: string; intent: number }
  | { type: 'intent.retried'; target: string; intent: number };

export type TransactionEvent =
  | { type: 'transaction.requested'; id: string; transaction: TrackedTransaction }
  | { type: 'transaction.sent'; id: string; hash: Hash; nonce: number }
  | { type: 'transaction.settled'; id: string; outcome: Outcome };

export type NewEvent = IntentEvent | TransactionEvent;

export type Logged<Event extends NewEvent = NewEvent> = Event & {
  seq: number;
  v: typeof EVENT_VERSION;
  /** By the device's clock. */
  at: number;
};
