import { DrizzleQueryError } from 'drizzle-orm';

/**
 * PostgreSQL's for a lost connection, a shutdown, a full disk, a full house, a standby and the loser
 * of a deadlock; and the socket's.
 */
const CODES = /^(08...|57P0[123]|53[13]00|25006|40P01|E[A-Z_]{4,})$/;
/** pg gives these no code. */
const MESSAGES = /^(Connection terminated|timeout exceeded when trying|Client .+ not queryable)/;

export const DISK_FULL = '53100';

export function isDiskFull(error: unknown): boolean {
  return error instanceof DrizzleQueryError && Object(error.cause).code === DISK_FULL;
}

export class NoConnectionError extends Error {}

/** Whether the database was out of reach or of room, so that the same request may work later. */
export function isDatabaseOutage(error: unknown): boolean {
  if (!(error instanceof DrizzleQueryError)) return error instanceof NoConnectionError;
  const { code = '', message = '' } = (error.cause ?? {}) as NodeJS.ErrnoException;
  return CODES.test(code) || MESSAGES.test(message);
}
