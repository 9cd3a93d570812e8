import type { z } from 'zod';
import { actor, time } from './fields.ts';
import type { Reader } from './reader.ts';

const account = actor.extend({ created_at: time });

export type Account = z.output<typeof account>;

export function readAccount(github: Reader, id: number): Promise<Account | undefined> {
  return github.get(`/user/${id}`, account);
}

/** The account of the token that `github` reads with. */
export function readOwnAccount(github: Reader): Promise<Account | undefined> {
  return github.get('/user', account);
}
