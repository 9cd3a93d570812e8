import pg from 'pg';
import { describeError } from '../redact.ts';
import { StartupError } from '../startup-error.ts';
import { type PostgresSettings, TlsError, waysToConnect } from './postgres-settings.ts';

const NO_TLS = /does not support SSL/;
/** PostgreSQL's code when pg_hba.conf has no line for this kind of connection. */
const NOT_LET_IN = '28000';

const MENDS: [RegExp, string][] = [
  [
    /altnames|cert's (CN|list)/,
    'Use the host name that the certificate is for, or sslmode=verify-ca.',
  ],
  [
    /certificate (has expired|is not yet valid)/,
    'Check this machine’s clock, or have the database’s certificate renewed.',
  ],
  [
    /self.signed certificate|unable to (verify|get) .*certificate|certificate signature/,
    'Download the provider’s CA certificate, and add sslrootcert=<its path> to DATABASE_URL. Or use sslmode=require without sslrootcert, which encrypts but does not check who answers.',
  ],
  [NO_TLS, 'Turn on TLS in PostgreSQL, or take sslmode out of DATABASE_URL.'],
  [
    /offer channel binding/,
    'It needs TLS and a SCRAM password. Set those up, or take channel_binding out of DATABASE_URL.',
  ],
];

/** Opens one connection as `psql` would, and says with which settings to open more. */
export async function connectPostgres(
  url: string,
  env: NodeJS.ProcessEnv = process.env,
): Promise<{ client: pg.Client; settings: PostgresSettings }> {
  const problems: string[] = [];
  try {
    for (const settings of waysToConnect(url, env)) {
      // A dropped connection still rejects its query.
      const client = new settings.Client(settings).on('error', () => {});
      let isReached = false;
      client.connection.once('connect', () => {
        isReached = true;
      });
      try {
        await client.connect();
        return { client, settings };
      } catch (error) {
        client.connection.stream.destroy();
        problems.push(describeError(error));
        if (!isReached || (error instanceof pg.DatabaseError && error.code !== NOT_LET_IN)) break;
      }
    }
  } catch (error) {
    if (error instanceof TlsError) throw error;
    problems.push(describeError(error));
  }
  // That one of two tries found no TLS is not what went wrong.
  const telling = problems.filter((problem) => problems.length === 1 || !NO_TLS.test(problem));
  const cause = [...new Set(telling)].join('; ');
  const mend = MENDS.find(([pattern]) => pattern.test(cause))?.[1];
  throw mend
    ? new TlsError(cause, mend)
    : new StartupError(`Cannot use the database at DATABASE_URL: ${cause}`);
}
