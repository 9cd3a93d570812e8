import type { z } from 'zod';
import type { RateClass } from '../web/rate-limits.ts';

/** One route of the HTTP API. The server validates and documents from it; the page is typed by it. */
export interface Endpoint {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  path: string;
  summary: string;
  /**
   * `user` answers 401 to a visitor, and 403 to a banned person's write.
   * `organiser` answers 401 to a visitor, and 403 to any other user.
   */
  access: 'public' | 'user' | 'organiser';
  /** A banned person may call it too: it only erases or keeps what is theirs, or proves who they are. */
  despiteBan?: true;
  /**
   * Answers 403 `needs_proof` unless the login was made in the last ten minutes, and not with a
   * device code. The page then asks for a proof, and sends the request again.
   */
  needsProof?: true;
  /** It creates something under the id in its path, so it too takes an `Idempotency-Key`. */
  creates?: true;
  /** A stricter rate limit, on top of those for every request and every write. */
  rate?: RateClass;
  params?: z.ZodObject;
  query?: z.ZodObject;
  headers?: z.ZodObject;
  body?: z.ZodType;
  /** The body is a file's bytes, in place of JSON. */
  file?: true;
  reply: z.ZodType;
}

export function endpoint<const E extends Endpoint>(definition: E): E {
  return definition;
}
