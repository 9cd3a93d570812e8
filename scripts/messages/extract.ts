import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { keyOf, SERVER } from '#domain/language/t.ts';
import { CONSOLE_REFUSALS } from '#domain/refusals/console.ts';
import { REFUSALS } from '#domain/refusals/refusal.ts';
import { findMessages } from './find.js';

export interface Message {
  id: string;
  context?: string;
  files: string[];
  /** The names of the values that each call passes. */
  calls: string[][];
}

export const sourceFiles = (...folders: string[]): string[] =>
  folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) =>
        join(folder, file).replaceAll('\\', '/'),
      ),
    )
    .filter((file) => /\.tsx?$/.test(file))
    .sort();

/** Every message of the source, by its key, in the order of the files. */
export function extractMessages(): Map<string, Message> {
  const all = new Map<string, Message>();
  function note(file: string, id: string, context?: string, given?: string[]): void {
    const message = all.get(keyOf(id, context)) ?? { id, context, files: [], calls: [] };
    if (!message.files.includes(file)) message.files.push(file);
    if (given) message.calls.push(given);
    all.set(keyOf(id, context), message);
  }
  for (const file of sourceFiles('src', 'machines', 'domain', 'server')) {
    for (const { id, context, given } of findMessages(file, readFileSync(file, 'utf8')))
      note(file, id, context, given);
  }
  for (const [code, sentence] of Object.entries(REFUSALS)) {
    if (typeof sentence !== 'string' || code in CONSOLE_REFUSALS || all.has(sentence)) continue;
    note(`domain/refusals/${code}`, sentence, SERVER);
  }
  return all;
}
