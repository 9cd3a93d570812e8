import type { Command } from 'commander';
import { addOrigin, parsePort } from '#server/operations/cli/options.ts';
import { runDemo } from './run-demo.ts';

export function addDemoCommand(program: Command): void {
  program
    .command('demo')
    .description('run a generated contest on a local chain (the default)')
    .option('--port <number>', 'port to listen on; 0 takes any free one', parsePort, 4173)
    .option('--data <folder>', 'folder that keeps the database and the chain', '.data')
    .option('--origin <url>', 'another address that the page is served from; repeatable', addOrigin)
    .action(runDemo);
}
