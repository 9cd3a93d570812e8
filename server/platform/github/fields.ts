import { z } from 'zod';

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
