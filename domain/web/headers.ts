/** On every API reply: the id of the user it was made for, or `VISITOR`. */
export const VIEWER_HEADER = 'Viewer';
export const VISITOR = 'visitor';

/** On every API reply: the contest's clock in epoch milliseconds. A demo's may run ahead. */
export const SERVER_TIME_HEADER = 'Server-Time';

/** On a queued change: who made it, on which client, in what order and when. */
export const INTENT_HEADERS = {
  user: 'Intent-User',
  client: 'Intent-Client',
  seq: 'Intent-Seq',
  at: 'Intent-At',
} as const;

/** On a console request that creates something: sent again with the same one, it creates nothing. */
export const REPEAT_HEADER = 'Idempotency-Key';
