// Pure reducers over the log. Each takes the row that an event is about and returns its next
// value, or undefined for no row.
import type { Flow } from '#domain/building/journey.ts';
import { isInDoubt, type Outcome, type TrackedTransaction } from '#domain/points/transaction.ts';
import type { Change, Draft } from '../outbox/changes.ts';
import type { DraftEvent, FlowEvent, IntentEvent, Logged, TransactionEvent } from './events.ts';

const MAX_SERVER_ERRORS = 3;

/** The latest unsettled intent for a target. A newer one takes its place. */
export interface Intent {
  target: string;
  seq: number;
  change: Change;
  at: number;
  /** It takes back a change that was discarded. */
  undoes: boolean;
  /** The server may have applied it, whatever we have heard. */
  maybeApplied: boolean;
  status: 'waiting' | 'refused';
  serverErrors: number;
  refusal: { message: string; announced: boolean } | null;
}

export interface DraftRow {
  key: string;
  seq: number;
  draft: Draft;
}

export interface FlowRow {
  flow: string;
  seq: number;
  progress: Flow;
}

export interface TransactionRow extends TrackedTransaction {
  id: string;
  at: number;
  status: 'open' | 'settled';
  outcome: Outcome | null;
  isMoveLeft?: true;
}

const UNTRIED = { status: 'waiting', serverErrors: 0, refusal: null } as const;

export function reduceIntent(
  row: Intent | undefined,
  event: Logged<IntentEvent>,
): Intent | undefined {
  if (event.type === 'intent.made') {
    const { target, seq, change, at, undoes = false } = event;
    return { target, seq, change, at, undoes, maybeApplied: false, ...UNTRIED };
  }
  if (row?.seq !== event.intent) return row;
  switch (event.type) {
    case 'intent.sent':
      return { ...row, maybeApplied: true };
    case 'intent.delivered':
    case 'intent.discarded':
      return undefined;
    case 'intent.crashedServer':
      return row.serverErrors + 1 < MAX_SERVER_ERRORS
        ? { ...row, serverErrors: row.serverErrors + 1 }
        : refuse(row, event.message);
    case 'intent.deferred':
      return { ...row, serverErrors: 0 };
    case 'intent.refused':
      return { ...refuse(row, event.message), maybeApplied: false };
    case 'intent.announced':
      return { ...row, refusal: row.refusal && { ...row.refusal, announced: true } };
    case 'intent.retried':
      return { ...row, ...UNTRIED };
  }
}

function refuse(row: Intent, message: string): Intent {
  return { ...row, status: 'refused', refusal: row.refusal ?? { message, announced: false } };
}

export function reduceDraft(event: Logged<DraftEvent>): DraftRow | undefined {
  const { key, seq } = event;
  return event.type === 'draft.saved' ? { key, seq, draft: event.draft } : undefined;
}

export function reduceFlow(event: Logged<FlowEvent>): FlowRow | undefined {
  const { flow, seq } = event;
  return event.type === 'flow.advanced' ? { flow, seq, progress: event.progress } : undefined;
}

export function reduceTransaction(
  row: TransactionRow | undefined,
  event: Logged<TransactionEvent>,
): TransactionRow | undefined {
  if (event.type === 'transaction.requested') {
    return { ...event.transaction, id: event.id, at: event.at, status: 'open', outcome: null };
  }
  if (!row) return row;
  if (event.type === 'transaction.moveLeft') return { ...row, isMoveLeft: true };
  // A hash reopens a request that another tab had given up as unanswered.
  if (event.type === 'transaction.sent') {
    if (row.hash && row.status === 'settled') return row;
    const { hash, nonce, seen, at } = event;
    return { ...row, hash, nonce, seen, at, status: 'open', outcome: null };
  }
  if (row.outcome && !isInDoubt(row.outcome)) return row;
  return { ...row, status: 'settled', outcome: event.outcome };
}
