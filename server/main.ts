#!/usr/bin/env node
import { CommanderError } from 'commander';
import { addDemoCommand } from '#server/demo/command.ts';
import { createProgram } from '#server/operations/cli/program.ts';
import { exitOnSignals } from '#server/operations/cli/signals.ts';
import { describeError } from '#server/platform/redact.ts';
import { SettingsError, StartupError } from '#server/platform/startup-error.ts';

const [FAILED, MISTAKEN] = [1, 2];

/** Not commander's default command, which would take a misspelt one for the demo's argument. */
function withCommand(args: string[]): string[] {
  const [first = '--'] = args;
  const isForDemo = first.startsWith('-') && !['-h', '--help', '-V', '--version'].includes(first);
  return isForDemo ? ['demo', ...args] : args;
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode && MISTAKEN;
  // Printing any other error whole would show the request or the query behind it.
  const isOurBug = error instanceof TypeError || error instanceof RangeError;
  const frames = isOurBug ? (error.stack?.match(/^ {4}at .+$/gm) ?? []) : [];
  const message = error instanceof StartupError ? error.message : describeError(error);
  console.error([message, ...frames].join('\n'));
  return error instanceof SettingsError ? MISTAKEN : FAILED;
}

exitOnSignals();
process.on('uncaughtException', (error) => process.exit(report(error)));
const code = await createProgram(addDemoCommand)
  .parseAsync(withCommand(process.argv.slice(2)), { from: 'user' })
  .then(() => 0, report);
// Exiting at once would drop what a pipe has not taken yet.
process.stdout.write('', () => process.exit(code));
