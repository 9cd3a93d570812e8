import { z } from 'zod';
import type { Person } from '#domain/scoring/index-work.ts';

/** Someone else's words, cut to a length, and without what PostgreSQL cannot store. */
export function words(maxLength: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.slice(0, maxLength).replace(/[\0\p{Surrogate}]/gu, ''));
}

export const time = z.iso.datetime({ offset: true });

/** The page shows these as links. */
export const link = z.string().regex(/^(https?:\/\/|\/)/);

export const actor = z.object({ id: z.int(), login: z.string(), type: z.string() });

export const fullName = z.string().regex(/^[\w-]+\/[\w.-]+$/);

// GitHub gives an empty object in place of some missing authors.
export const author = actor.partial().nullable();

export function personOf(account: z.output<typeof author>, name = 'someone'): Person {
  const login = account?.login ?? name;
  return {
    id: account?.id ?? null,
    login,
    isBot: account?.type === 'Bot' || login.endsWith('[bot]'),
  };
}
