import type { Flow } from '#domain/building/journey.ts';
import type { Hash, Outcome, TrackedTransaction } from '#domain/points/transaction.ts';
import type { Change, Draft } from '../outbox/changes.ts';

export const EVENT_VERSION = 1;

/** `intent` is the sequence number of the event that made it. */
interface About {
  target: string;
  intent: number;
}

export type IntentEvent =
  | { type: 'intent.made'; target: string; change: Change; undoes?: true }
  | (About & { type: 'intent.crashedServer' | 'intent.refused'; message: string })
  | (About & {
      type:
        | 'intent.sent'
        | 'intent.delivered'
        | 'intent.deferred'
        | 'intent.announced'
        | 'intent.retried'
        | 'intent.discarded';
    });

export type DraftEvent =
  { type: 'draft.saved'; key: string; draft: Draft } | { type: 'draft.cleared'; key: string };

export type FlowEvent =
  { type: 'flow.advanced'; flow: string; progress: Flow } | { type: 'flow.ended'; flow: string };

export type TransactionEvent =
  | { type: 'transaction.requested'; id: string; transaction: TrackedTransaction }
  | { type: 'transaction.sent'; id: string; hash: Hash; nonce: number; seen?: boolean }
  | { type: 'transaction.settled'; id: string; outcome: Outcome }
  /** This unstake began a move that its owner does not want to finish. */
  | { type: 'transaction.moveLeft'; id: string };

export type NewEvent = IntentEvent | DraftEvent | FlowEvent | TransactionEvent;

export type Logged<Event extends NewEvent = NewEvent> = Event & {
  seq: number;
  v: typeof EVENT_VERSION;
  /** By the device's clock. */
  at: number;
};
