import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { DEFAULT_CHAIN_ID } from '../settings/chains.ts';
import { jsonSchemaText } from '../settings/schema.ts';
import { DATA_FOLDER, SETTINGS_FILE } from './contest-files.ts';
import { addToList, parsePort, wholeNumberFrom } from './options.ts';
import { runBackup, runRestore } from './run-backup.ts';
import { runDeploy } from './run-deploy.ts';
import { runDoctor } from './run-doctor.ts';
import { runExport } from './run-export.ts';
import { runInit } from './run-init.ts';
import { runOperator } from './run-operator.ts';
import { runServe } from './run-serve.ts';

const NOTES = `
Environment:
  BUILDSTAKE_KEYSTORE_PASSWORD  opens the operator's keystore
  BUILDSTAKE_ORGANISER_PASSWORD opens the keystore of --organiser-keystore
  DATABASE_URL                  PostgreSQL, in place of the built-in database
  BUILDSTAKE_RPC_URLS           RPC addresses that hold keys, in place of the settings' list
  GITHUB_TOKEN                  raises GitHub's limit from 60 to 5,000 requests an hour
  GITHUB_CLIENT_ID, GITHUB_CLIENT_SECRET  an OAuth app, to link accounts with one click
  SMTP_URL, MAIL_FROM           a mail server and a sender, to offer signing in by email

Exit codes: 0 done, 1 failed, 2 a mistake in the command or the settings, 130 interrupted.`;

const SETTINGS_OPTION = ['--settings <file>', 'the settings file', SETTINGS_FILE] as const;

export function createProgram(...firstCommands: ((program: Command) => void)[]): Command {
  const program = new Command('buildstake')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .addHelpText('afterAll', NOTES);

  const contestCommand = (usage: string, description: string): Command =>
    program
      .command(usage)
      .description(description)
      .option(...SETTINGS_OPTION)
      .option('--data <folder>', `the built-in database (default: ${DATA_FOLDER} by the settings)`);

  for (const add of firstCommands) add(program);

  program
    .command('init')
    .description('write a settings file, its JSON schema and an encrypted operator key')
    .option(...SETTINGS_OPTION)
    .option('--title <text>', 'the contest’s title', 'Builder Contest')
    .option('--url <address>', 'where people will open the page', 'http://localhost:4173')
    .option('--starts <date>', 'as 2027-03-01 or 2027-03-01T18:00+01:00 (default: today)')
    .option('--ends <date>', 'likewise (default: 12 weeks after the start)')
    .option('--chain <id>', 'the chain’s id', wholeNumberFrom(1), DEFAULT_CHAIN_ID)
    .option('--rpc <url>', 'an RPC address with no key in it; repeatable', addToList)
    .option('--organiser <wallet>', 'a wallet that may use the console; repeatable', addToList)
    .option('--prize <total>', 'the prize pool that you will pay out', wholeNumberFrom(0), 0)
    .option('--scouts <count>', 'expected turnout, to size the rewards', wholeNumberFrom(1), 200)
    .action(runInit);

  contestCommand('deploy', 'deploy and fund the contracts, or resume doing so')
    .option('-y, --yes', 'do not ask before spending')
    .action(runDeploy);

  contestCommand('serve', 'migrate the database and run the contest')
    .option('--host <address>', 'in place of server.host')
    .option('--port <number>', 'in place of server.port', parsePort)
    .action(runServe);

  contestCommand('operator', 'replace a lost or leaked operator key, with the organiser’s wallet')
    .option('--organiser-keystore <file>', 'sign with this file, in place of a browser’s wallet')
    .action(runOperator);

  contestCommand('doctor', 'check the set-up, and say how to mend it').action(runDoctor);
  contestCommand('backup [file]', 'save the database, also while it is served').action(runBackup);
  contestCommand('restore <file>', 'load a backup into an empty database').action(runRestore);
  contestCommand('export', 'write the standings, the prize ledger and the payouts as CSV')
    .argument('[folder]', 'where to write them', 'results')
    .action(runExport);

  program
    .command('schema')
    .description('print this version’s JSON schema of the settings')
    .action(() => void process.stdout.write(jsonSchemaText()));
  return program;
}
