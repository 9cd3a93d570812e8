import { t } from '#domain/language/t.ts';
import { CONSOLE_REFUSALS } from '#domain/refusals/console.ts';
import type { Refusal, RefusalCode, RefusalValues } from '#domain/refusals/refusal.ts';
import { REFUSALS, sentenceOf } from '#domain/refusals/refusal.ts';

interface Fault {
  code?: RefusalCode;
  values?: RefusalValues;
}

interface Reply extends Fault {
  detail?: unknown;
  faults?: Fault[];
  fields?: Record<string, string[]>;
}

function sentenceFor({ code, values }: Fault, field: string): string | undefined {
  // A newer server may know a code that this page does not.
  if (!code || !Object.hasOwn(REFUSALS, code) || code in CONSOLE_REFUSALS) return undefined;
  return sentenceOf({ ...values, field, code } as unknown as Refusal);
}

/** Puts a reply's sentences in the page's language, by their codes. */
export function translateError(reply: Reply): void {
  const name = String(reply.values?.field ?? '').replaceAll('_', ' ');
  const detail = sentenceFor(reply, t('The field “{name}”', { name }));
  if (detail) reply.detail = [detail];
  for (const fault of reply.faults?.toReversed() ?? []) {
    const [field = ''] = String(fault.values?.field).split('.');
    const sentence = sentenceFor(fault, t('This field'));
    if (sentence && reply.fields) reply.fields[field] = [sentence];
  }
}
