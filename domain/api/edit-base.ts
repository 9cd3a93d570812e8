import { z } from 'zod';

const value = z.union([z.string(), z.number(), z.null()]);

/** The `base` of an edit. */
export const editBase = z
  .record(z.string(), z.union([value, z.array(value)]))
  .optional()
  .meta({
    description:
      'The fields that are sent, as they were when you read them. If the edit would replace any other value, the answer is 412.',
  });

export type EditBase = NonNullable<z.output<typeof editBase>>;
