import { type Refusal, sentenceOf } from '../refusals/refusal.ts';

/** A check in zod carries only a text. The schemas alone decide these texts, so they are few. */
const refusals = new Map<string, Refusal>();

/** The message for a check in a schema: the refusal's sentence, less the field's name. */
export function problem(refusal: Refusal): string {
  const message = sentenceOf(refusal, '').trim().replace(/\.$/, '');
  refusals.set(message, refusal);
  return message;
}

export function refusalBehind(message: string): Refusal {
  return refusals.get(message) ?? 'invalid';
}
