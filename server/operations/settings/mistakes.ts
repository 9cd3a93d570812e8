import type { z } from 'zod';
import { type Settings, settingsSchema } from './schema.ts';

export type Path = (string | number)[];

/** Never holds a value: the one at fault may be a secret in the wrong place. */
export interface Mistake {
  path: Path;
  problem: string;
}

const KINDS: Record<string, string> = {
  string: 'text in double quotes',
  number: 'a number, without quotes',
  int: 'a whole number',
  boolean: 'true or false, without quotes',
  array: 'a list in [ ]',
  object: 'a group of keys in { }',
};

function plainly(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'invalid_type') return undefined;
  if (issue.input === undefined) return 'is missing';
  return `must be ${KINDS[issue.expected] ?? issue.expected}`;
}

function unknownKey(key: string): string {
  return /password|secret|token|private|database/i.test(key)
    ? 'is not a setting: secrets come from the environment'
    : 'is not a setting';
}

export function checkSettings(typed: unknown): { settings?: Settings; mistakes: Mistake[] } {
  const { data, error } = settingsSchema.safeParse(typed, { error: plainly });
  const mistakes = (error?.issues ?? []).flatMap((issue) => {
    const path = issue.path as Path;
    return issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({ path: [...path, key], problem: unknownKey(key) }))
      : { path, problem: issue.message };
  });
  return { settings: data, mistakes };
}

/** As in `tracks[1].name`. */
export function keyOf(path: Path): string {
  const parts = path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${part}`));
  return parts.join('').slice(1) || 'the file';
}
