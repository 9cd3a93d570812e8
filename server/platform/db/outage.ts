import { DrizzleQueryError } from 'drizzle-orm';

/** PostgreSQL's for a lost connection, a shutdown, a full house and a standby; and the socket's. */
const CODES = /^(08...|57P0[123]|53300|25006|E[A-Z_]{4,})$/;
/** pg gives these no code. */
const MESSAGES = /^(Connection terminated|timeout exceeded when trying|Client .+ not queryable)/;

export class NoConnectionError extends Error {}

/** Whether the database was out of reach, so that the same request may work later. */
export function isDatabaseOutage(error: unknown): boolean {
  if (!(error instanceof DrizzleQueryError)) return error instanceof NoConnectionError;
  const { code = '', message = '' } = (error.cause ?? {}) as NodeJS.ErrnoException;
  return CODES.test(code) || MESSAGES.test(message);
}
