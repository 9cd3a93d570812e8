import { sql } from 'drizzle-orm';
import { users } from '#server/people/profiles/tables.ts';
import { contests } from './tables.ts';

/** Of a row of `users`. It is read with each request, so a changed list holds at once. */
export const isOrganiser = sql<boolean>`exists (
  select from ${contests}, jsonb_array_elements_text(${contests.organisers}) as wallet
  where lower(wallet) = ${users.address}
)`;
