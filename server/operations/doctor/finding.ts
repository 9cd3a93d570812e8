import { describeError } from '#server/platform/redact.ts';
import { StartupError } from '#server/platform/startup-error.ts';

export interface Finding {
  /** A failure stops the contest from working; a warning does not. */
  level: 'ok' | 'warn' | 'FAIL';
  text: string;
  mend?: string;
}

export const fine = (text: string): Finding => ({ level: 'ok', text });
export const warning = (text: string, mend: string): Finding => ({ level: 'warn', text, mend });
export const failure = (text: string, mend?: string): Finding => ({ level: 'FAIL', text, mend });

/** A `StartupError` says by itself how to mend it. */
export function failureFrom(error: unknown, mend?: string): Finding {
  return failure(error instanceof StartupError ? error.message : describeError(error), mend);
}

export function skipped(need: string): Finding {
  return warning(`Not checked: that needs ${need}.`, 'Mend what is above, and check again.');
}

export function describeFinding(subject: string, { level, text, mend }: Finding): string {
  const lines = [`${level.padEnd(6)}${subject}: ${text}`, mend && `→ ${mend}`];
  return lines.filter(Boolean).join('\n').replaceAll('\n', '\n      ');
}
