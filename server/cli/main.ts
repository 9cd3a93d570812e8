#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { StartupError } from '../startup-error.ts';
import { addOrigin, parsePort } from './options.ts';
import { type DemoFlags, runDemo } from './run-demo.ts';

const program = new Command('buildstake')
  .description(manifest.description)
  .version(manifest.version);

program
  .command('demo', { isDefault: true })
  .description('run a generated contest on a local chain (the default)')
  .option('--port <number>', 'port to listen on; 0 takes any free one', parsePort, 4173)
  .option('--data <folder>', 'folder that keeps the database and the chain', '.data')
  .option('--origin <url>', 'another address that the page is served from; repeatable', addOrigin)
  .addHelpText('after', '\nSet DATABASE_URL to use PostgreSQL in place of the built-in database.')
  .action((flags: DemoFlags) => runDemo(flags));

try {
  await program.parseAsync();
  process.exit(0);
} catch (error) {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
}
