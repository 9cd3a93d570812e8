import { currentCatalogue, keyOf, SERVER, t } from '../language/t.ts';
import { AWARD_REFUSALS } from './awards.ts';
import { BUILDING_REFUSALS } from './building.ts';
import { CONSOLE_REFUSALS } from './console.ts';
import { CONTEST_REFUSALS } from './contest.ts';
import { FEED_REFUSALS } from './feed.ts';
import { FIELDS_REFUSALS } from './fields.ts';
import { IDENTITY_REFUSALS } from './identity.ts';
import { JUDGING_REFUSALS } from './judging.ts';
import { PEOPLE_REFUSALS } from './people.ts';
import { REQUESTS_REFUSALS } from './requests.ts';
import { SCORING_REFUSALS } from './scoring.ts';

/**
 * Every error of the API: its code, and its sentence. `{name}` stands for a value. A sentence that
 * needs a plural or a date is a function of its values. Clients rely on the codes: never rename one.
 */
export const REFUSALS = {
  ...REQUESTS_REFUSALS,
  ...CONTEST_REFUSALS,
  ...CONSOLE_REFUSALS,
  ...PEOPLE_REFUSALS,
  ...IDENTITY_REFUSALS,
  ...BUILDING_REFUSALS,
  ...FEED_REFUSALS,
  ...SCORING_REFUSALS,
  ...JUDGING_REFUSALS,
  ...AWARD_REFUSALS,
  ...FIELDS_REFUSALS,
} as const;

export type RefusalCode = keyof typeof REFUSALS;

type Value = string | number | readonly string[];

export type RefusalValues = Record<string, Value>;

type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : never;

/** `field` is left out, because whoever blames a field supplies it. */
type ValuesOf<Sentence> = Omit<
  Sentence extends (values: infer Values) => string ? Values : Record<NamesIn<Sentence>, Value>,
  'field'
>;

/** A code alone, or with the values that its sentence needs. */
export type Refusal = {
  [Code in RefusalCode]: keyof ValuesOf<(typeof REFUSALS)[Code]> extends never
    ? Code
    : { code: Code } & ValuesOf<(typeof REFUSALS)[Code]>;
}[RefusalCode];

export function partsOf(
  refusal: Refusal,
  field?: string,
): { code: RefusalCode; values: RefusalValues } {
  const { code, ...values } = typeof refusal === 'string' ? { code: refusal } : refusal;
  return { code, values: { ...(field !== undefined && { field }), ...values } as RefusalValues };
}

export function sentenceOf(refusal: Refusal, field?: string): string {
  const { code, values } = partsOf(refusal, field);
  const sentence = REFUSALS[code];
  if (typeof sentence === 'function') return sentence(values as never);
  const texts = Object.entries(values).map(([name, value]) => [name, [value].flat().join(', ')]);
  const isTranslated = Object.hasOwn(currentCatalogue().messages, keyOf(sentence, SERVER));
  if (isTranslated) return t(sentence, Object.fromEntries(texts), SERVER);
  return sentence.replace(/\{(\w+)\}/g, (_, name: string) => [values[name]].flat().join(', '));
}
